import { describe, expect, test } from "vitest";
import { Decimal, Dict, dataText, defineFunction, escapeHtml, placeholder, Render, Template } from "../src/index.js";
import { render } from "./helpers.js";

test.each([
  ["{% if [] %}y{% else %}n{% endif %}", "n"],
  ["{{ not 1 == 2 }}", "True"],
  ["{{ 'a' in ('a','b') }}", "True"],
  ["{% for i in [1,2,3] if i>1 %}{{i}}{% endfor %}", "23"],
  ["{{ 1 == '1' }}", "False"],
  ["{{ [1,2,3][-1] }} {{ 'abcdef'[1::2] }}", "3 bdf"],
  ["{{ 9 / 3 }} {{ 9 // 2 }} {{ -9 // 4 }} {{ -9 % 4 }} {{ 2 * 7 // 4 }}", "3.0 4 -3 3 3"],
  ["{{ 4.5 | round }} {{ 5.5 | round }}", "4.0 6.0"],
  ["{{ ['x', 2] }} {{ dict(a='b') }} {{ dict(a='b').items() | first }}", "['x', 2] {'a': 'b'} ('a', 'b')"],
  ["{{ '' or 'z' }} {{ 2 and 7 }}", "z 7"],
  ["{{ ['b', 'C', 'a'] | max }} {{ ['b', 'C'] | max(case_sensitive=true) }}", "C b"],
  ["{{ 'n/a' | int(default=0) }} {{ 'ff' | int(base=16) }} {{ 'x' | float(default=1.5) }}", "0 255 1.5"],
  [`{{ "it's a ro-ro" | title }}`, "It's A Ro-Ro"],
  ["{{ '{}'.format(2.0) }} {{ '%s' | format(0.1234567) }}", "2.0 0.1234567"],
  ["{{ 'éa'.find('a') }} {{ '😀a'.find('a') }} {{ 'a b'.islower() }} {{ ''.isdigit() }}", "1 1 True False"],
  ["{{ -{'total': 2}.total }} {{ [true, true] | sum }}", "-2 2"],
  ["{{ 9007199254740993 + 1 }}", "9007199254740994"],
  ["{{ '\\d+' }} {{ 1e3 }} {% set r = 4 %}{{ r/2 }} {{ {'a':{'b':1}} }} #}", "\\d+ 1000.0 2.0 {'a': {'b': 1}} #}"],
  ["a {%- raw -%} {{ x }} {%- endraw %} b {#- c -#} d\n", "a{{ x }} bd"],
  ["{% set xs = [] %}{% do xs.append(1) %}{% set _ = xs.append(2) %}{{ xs }}", "[1, 2]"],
  ["{% set n = namespace(t=0) %}{% for i in range(4) %}{% set n.t = n.t + i %}{% endfor %}{{ n.t }}", "6"],
  ["{% set t = 0 %}{% for i in range(4) %}{% set t = t + i %}{% endfor %}{{ t }}", "0"],
  [
    "{% for i in range(9) %}{% if i == 1 %}{% continue %}{% elif i == 3 %}{% break %}{% endif %}{{ i }}{% endfor %}",
    "02",
  ],
  ["{% macro m() %}x{{ return([1]) }}y{% endmacro %}{{ m() + [2] }}", "[1, 2]"],
  ["{% macro box(a=1) %}<{{ caller(a) }}>{% endmacro %}{% call(n) box(2) %}{{ n }}{% endcall %}", "<2>"],
  [
    "{% filter upper %}a{% endfilter %}{% set b | trim %} b {% endset %}{{ b }}{% with c = 1 %}{{ c }}{% endwith %}",
    "Ab1",
  ],
  ["{% for x in [[1, [[2, []]]]] recursive %}{{ x[0] }}@{{ loop.depth }} {{ loop(x[1]) }}{% endfor %}", "1@1 2@2 "],
  ["{{ none }}|{{ none | default('base') }}|{{ 'a' ~ none }}|{{ 1 if false }}", "|base|a|"],
  ["{% if missing %}y{% endif %}{{ missing is defined }} {{ missing | default(1) }}", "False 1"],
  ["{{ {'2': 1, '1': 2} | list }} {{ {'items': 1}.items }} {{ {'items': 1}.items() }}", "['2', '1'] 1 [('items', 1)]"],
  ["{% test positive(x) %}{{ x }} > 0{% endtest %}{{ test_positive('a') }}", "a > 0"],
  ["a\r\nb\r\n", "a\nb"],
  ["{% if true %}\n  {% if true %}a{% endif %}\n{% endif %}\n\n", "\n  a\n\n"],
  [
    "{% for x in 'ab' %}{{ [loop.index, loop.first, loop.last, loop.length] }}{% endfor %}",
    "[1, True, False, 2][2, False, True, 2]",
  ],
  ["{% for x in [1] if x > 1 %}{% else %}none{% endfor %}{{ 'y' if {} or '' else 'n' }}", "nonen"],
  [
    "{{ ' a,b '.strip().split(',') }} {{ 'éaa'.rfind('a') }} {{ 'ab'.replace('a', 'c').startswith('c') }}",
    "['a', 'b'] 2 True",
  ],
  ["{{ 'a(b[c<d{e f' | title }}", "A(B[C<D{E F"],
  [
    "{% set xs = [{'a': 'b', 'n': 2}, {'a': 'B', 'n': 1}, {'a': 'a', 'n': 3}] %}" +
      "{{ xs | sort(attribute='a,n') | join(attribute='n') }} {{ (xs | min(attribute='a')).n }} {{ (xs | max(attribute='n')).n }}",
    "312 3 3",
  ],
])("%s", (source, expected) => {
  expect(render(source)).toBe(expected);
});

test.each([
  ["list([3, 1, 2])", "extend([4])", "[3, 1, 2, 4] None"],
  ["list([3, 1, 2])", "insert(-1, 0)", "[3, 1, 0, 2] None"],
  ["list([3, 1, 2])", "pop()", "[3, 1] 2"],
  ["list([3, 1, 2])", "pop(0)", "[1, 2] 3"],
  ["list([3, 1, 3])", "remove(3)", "[1, 3] None"],
  ["list([3, 1, 2])", "clear()", "[] None"],
  ["list([3, 1, 2])", "sort(reverse=true)", "[3, 2, 1] None"],
  ["list([3, 1, 2])", "reverse()", "[2, 1, 3] None"],
  ["list([3, 1, 3])", "index(1)", "[3, 1, 3] 1"],
  ["list([3, 1, 3])", "count(3)", "[3, 1, 3] 2"],
  ["list()", "copy().append(1)", "[] None"],
  ["dict(b=1)", "update({'a': 2}, b=3)", "{'b': 3, 'a': 2} None"],
  ["dict(b=1)", "get('a', 2)", "{'b': 1} 2"],
  ["dict(b=1)", "setdefault('a', 2)", "{'b': 1, 'a': 2} 2"],
  ["dict(b=1)", "pop('b')", "{} 1"],
  ["dict(b=1)", "clear()", "{} None"],
  ["dict(b=1, a=2)", "keys()", "{'b': 1, 'a': 2} ['b', 'a']"],
  ["dict(b=1, a=2)", "values()", "{'b': 1, 'a': 2} [1, 2]"],
  ["dict()", "copy().update(a=1)", "{} None"],
  ["{}", "update(a=1)", "{'a': 1} None"],
])("%s.%s, through an alias, leaves and gives %s", (made, call, expected) => {
  const template = `{% set own = ${made} %}{% set alias = own %}{% set result = alias.${call} %}`;
  expect(render(`${template}{{ own }} {{ result | default('None') }}`)).toBe(expected);
});

test("a collection lasts for one render", () => {
  const template = new Template("{% set xs = [] %}{% do xs.append(1) %}{{ xs }}");
  expect([1, 2].map(() => new Render({}).render(template))).toEqual(["[1]", "[1]"]);
});

test("decimals stay exact", () => {
  const amount = new Decimal(1234567890123456789n, 2);
  expect(
    render("{{ a + 0.01 }} {{ a * 2 }} {{ a / 4 }} {{ [a, a] | sum }} {{ a | round(1) }} {{ a > 1 }}", { a: amount }),
  ).toBe(
    "12345678901234567.90 24691357802469135.78 3086419725308641.9725 24691357802469135.78 12345678901234567.9 True",
  );
});

describe("errors", () => {
  test.each([
    ["a\n{{ nmae | upper }}", 2, "render", /"nmae" is not defined/],
    ["\n\n{{ 5 / 0 }}", 3, "render", /Division by zero/],
    ["{% for x in missing %}{% endfor %}", 1, "render", /not defined/],
    ["{{ range.constructor }}", 1, "render", /constructor/],
    ["{{ missing.a }}", 1, "render", /not defined/],
    ["{{ {'a': 1}.b }}", 1, "render", /no "b" in a map. It has: a/],
    ["{% macro m() %}\n{{ 1 + 'a' }}{% endmacro %}\n\n{{ m() }}", 2, "render", /Cannot apply \+/],
    ["\n{% if a %}\nx", 2, "syntax", /no \{% endif %\}/],
    ["{% for a in b %}\n{% endif %}", 2, "syntax", /for %\} on line 1 is still open/],
    ["\n{{ a b }}", 2, "syntax", /Expected \}\} but found "b"/],
    ["{{ var(‘a’) }}", 1, "syntax", /straight quote/],
    ["{{ a ", 1, "syntax", /no closing/],
    ["{% break %}", 1, "syntax", /inside a loop/],
    ["{% from 'a' import (1) %}", 1, "syntax", /./],
  ])("%j", (source, line, phase, message) => {
    expect(() => render(source)).toThrow(
      expect.objectContaining({ at: { file: "t.sql", line }, phase, message: expect.stringMatching(message) }),
    );
  });

  test("a frozen value says so", () => {
    expect(() => render("{% do xs.append(1) %}", { xs: Object.freeze([]) })).toThrow(/frozen/);
    expect(() => render("{% do m.update(a=1) %}", { m: Object.freeze(new Dict()) })).toThrow(/frozen/);
  });
});

describe("limits", () => {
  test.each([
    ["{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}", /200 levels/],
    [`{{ ${"(".repeat(300)}1${")".repeat(300)} }}`, /200 levels/],
    [`{{ 1${" + 1".repeat(100_000)} }}`, /too long/],
    ["{% for i in range(10 ** 12) %}{% endfor %}", /50 million steps/],
    ["{% for i in range(10000) %}{% for j in range(10000) %}{% break %}{% endfor %}{% endfor %}", /50 million steps/],
    ["{{ 'ab' * 10 ** 9 }}", /64 MB/],
    ["{% set n = namespace(s='ab') %}{% for i in range(99) %}{% set n.s = n.s ~ n.s %}{% endfor %}", /64 MB/],
    ["{{ [1] * 10 ** 9 }}", /50 million steps/],
    ["{{ 9 ** (9 ** 9) }}", /bits/],
    ["{% set a = [] %}{% do a.append(a) %}{{ a }}", /holds itself/],
  ])("refuses %#", (source, message) => {
    expect(() => render(source)).toThrow(message);
  });

  test("allows recursion up to the limit", () => {
    expect(render("{% macro m(n) %}{% if n %}{{ m(n - 1) }}{% else %}end{% endif %}{% endmacro %}{{ m(199) }}")).toBe(
      "end",
    );
  });
});

describe("the sandbox", () => {
  const subjects = [
    "range",
    "''",
    "[]",
    "{}",
    "()",
    "(1)",
    "(1.5)",
    "none",
    "true",
    "namespace()",
    "m",
    "loop",
    "range(1)",
    "''.upper",
    "cycler(1)",
    "('a' | safe)",
    "host",
    "money",
  ];
  const names = [
    "constructor",
    "__proto__",
    "prototype",
    "__class__",
    "toString",
    "valueOf",
    "call",
    "typeName",
    "byHash",
    "unscaled",
    "spans",
    "getters",
    "then",
    "at",
  ];
  const host = { host: defineFunction("host", [], () => null), money: new Decimal(1n, 1) };

  test.each(subjects)("nothing of the host is reachable from %s", (subject) => {
    for (const name of names) {
      const probes = [
        `${subject}.${name}`,
        `${subject}['${name}']`,
        `${subject} | attr('${name}')`,
        `[${subject}] | map(attribute='${name}') | first`,
      ];
      const checks = probes.map((probe) => `{{ (${probe}) is defined }}`).join("");
      expect(render(`{% macro m() %}{% endmacro %}{% for i in [1] %}${checks}{% endfor %}`, host)).toBe(
        "False".repeat(4),
      );
    }
  });

  test.each(["process", "globalThis", "constructor", "require", "__proto__"])("%s is no name and no filter", (name) => {
    expect(() => render(`{{ ${name} }}`)).toThrow(/not defined/);
    expect(() => render(`{{ 1 | ${name} }}`)).toThrow(/no filter/);
  });

  test("a value is never rendered as a template", () => {
    expect(render("{{ v }}", { v: "{{ 1 + 1 }}" })).toBe("{{ 1 + 1 }}");
  });
});

describe("host functions", () => {
  const later = defineFunction("later", ["n"], async ([n]) =>
    n === 0n ? Promise.reject(new Error("no rows")) : [n, n],
  );

  test("are awaited in order, inside macros, loops and arguments", async () => {
    const source =
      "{% macro m(n=later(9)) %}{% for x in later(n) if later(1) %}{{ x }}{% endfor %}{% endmacro %}{{ m(1) ~ m(2) }}{{ m() }}";
    expect(await render(source, { later })).toBe("1122[9, 9][9, 9]");
  });

  test("fail with their position", async () => {
    await expect(render("{{ later(1) }}\n{{ later(0) }}", { later })).rejects.toMatchObject({
      message: "no rows",
      at: { line: 2 },
    });
  });

  test("a placeholder survives whatever is done to it", () => {
    const rows = defineFunction("rows", [], () => placeholder);
    const source =
      "{% set xs = [] %}{% for a, b in rows() %}{% do xs.append(a) %}{% endfor %}" +
      "[{{ rows()[0].rate * 2 ~ 'x' }}{{ rows() | map('int') | join(',') }}{{ xs[0].a }}{{ 1 / xs | length }}]{{ rows() | length == 0 }}";
    expect(render(source, { rows })).toBe("[]True");
  });
});

describe("marks on text", () => {
  const dataIn = (source) => {
    const result = new Render({ globals: (name) => (name === "v" ? dataText("O'Neil") : undefined) }).render(
      new Template(source),
    );
    return (result.spans ?? []).map(({ start, end }) => result.text.slice(start, end));
  };

  test.each([
    ["x {{ v | upper | trim }}", ["O'NEIL"]],
    ["{{ '%' ~ v ~ '%' }}", ["O'Neil"]],
    [`{{ [v, 'a', v] | join("','") }}`, ["O'Neil", "O'Neil"]],
    [`{{ "'%s'" | format(v) }}{{ v[:2] }}`, ["O'Neil", "O'"]],
    ["{% macro m(x) %}'{{ x }}'{% endmacro %}{{ m(v) }}", ["O'Neil"]],
    [`{{ v | replace("'", "''") }}{{ v | safe }}`, []],
  ])("%s", (source, expected) => {
    expect(dataIn(source)).toEqual(expected);
  });

  test("escaping applies once, and not to safe text", () => {
    const source =
      "{% macro b(x) %}<b>{{ x }}</b>{% endmacro %}{{ b(v) ~ v }}{{ v | safe }}{{ [v, b('')] | join('&') }}";
    expect(render(source, { v: "<" }, { escape: escapeHtml })).toBe("<b>&lt;</b>&lt;<&lt;&amp;<b></b>");
  });
});

test("templates extend, include and import others", () => {
  const files = {
    base: "<{% block a %}A{% endblock %}|{% block b %}B{% endblock %}>",
    middle: "{% extends 'base' %}{% block a %}{{ super() }}m{% endblock %}",
    part: "[{{ x }}]",
    lib: "{% macro twice(x) %}{{ x }}{{ x }}{% endmacro %}",
  };
  const load = (name) => (name in files ? new Template(files[name], name) : undefined);
  const source =
    "{% extends 'middle' %}{% import 'lib' as lib %}{% from 'lib' import twice as t %}dropped" +
    "{% block a %}{{ super() }}{% for x in [1] %}{% include 'part' %}{% endfor %}{% include 'no' ignore missing %}{{ lib.twice(2) }}{{ t(3) }}{% endblock %}";
  expect(render(source, {}, { load })).toBe("<Am[1]2233|B>");
});

test("the outline reads expressions, not look-alike text", () => {
  const { outline } = new Template(
    "{# run.a #}{{ 'run.b' }}{% raw %}{{ run.c }}{% endraw %}\n{{ run.date.format('x') ~ ref('q') }}",
  );
  expect(outline.paths.map(({ path }) => path.join(".")).sort()).toEqual(["ref", "run", "run.date", "run.date.format"]);
  expect(outline.calls).toEqual([{ name: "ref", literals: ["q"], line: 2 }]);
});
