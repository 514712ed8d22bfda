// Generated templates must render as Python's Jinja2 renders them, or fail where it fails.
// The generators stay clear of the differences that the README lists.
import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { describeNeeding, pythonWith } from "../../testkit/src/requirements.js";
import { render } from "./helpers.js";

const python = pythonWith("jinja2");

const REFERENCE = `
import json, sys, jinja2
class Undefined(jinja2.StrictUndefined):  # false in a condition, and an error even inside a printed list
    __bool__ = lambda self: False
    __repr__ = jinja2.StrictUndefined._fail_with_undefined_error
env = jinja2.Environment(undefined=Undefined, optimized=False, extensions=["jinja2.ext.do", "jinja2.ext.loopcontrols"])
def render(source):
    try: return env.from_string(source).render()
    except Exception: return "<error>"
json.dump([render(source) for source in json.load(sys.stdin)], sys.stdout)`;

/** Each form is a pattern whose $letters are filled from the grammar. */
const grammar = {
  i: ["0", "1", "2", "3", "7", "12", "(0-1)", "(0-5)", "9007199254740993", "n"],
  k: ["0", "1", "2", "3", "5"],
  f: ["0.5", "1.0", "2.5", "2.675", "0.125", "1e3", "1e-5", "1e16", "(0-3.75)", "1234567.891"],
  s: ["''", "'a'", "'Ab c'", `"it's"`, "' x,y '", "'é東😀'", "'12'", "'3.5'", "'b-a b'", "'A\\nb\\n'", "'<&>'", "w"],
  b: ["true", "false"],
  l: ["[]", "[3, 1, 2]", "xs"],
  t: ["['b', 'C', 'a', 'B']", "['x']", "[]"],
  d: ["{'b': 1, 'a': 2}", "{}", "dict(z=3, Y=0)"],
  r: ["[{'k': 'b', 'v': 2}, {'k': 'A', 'v': 1}, {'k': 'a', 'v': 2}]"],
};
const composite = {
  i: [
    "($i + $i)",
    "$i - $i",
    "$i * $i",
    "$i // $i",
    "$i % $i",
    "($k ** $k)",
    "-$i",
    "($s | length)",
    "($l | sum)",
    "($l | max)",
    "($t | length)",
    "($f | int)",
    "($s | int)",
    "($i | abs)",
    "$s.find($s)",
    "$s.rfind($s)",
    "$s.count($s)",
    "$l[$k]",
    "$l[-1]",
    "($l | first)",
    "($i if $b else $i)",
    "$d.get('a', $i)",
    "($r | sum(attribute='v'))",
    "($s | wordcount)",
    "($i | round(-1))",
  ].map(wrap),
  f: [
    "$i / $i",
    "$f + $i",
    "$f * $f",
    "$f - $f",
    "$f // $f",
    "$f % $f",
    "$f / $k",
    "$f | round",
    "$f | round($k)",
    "$f | round(1, 'floor')",
    "$f | round(1, 'ceil')",
    "$s | float",
    "$i | float",
    "$f | abs",
    "$i + $i * $f - $i // 2",
  ].map(wrap),
  s: [
    "$s ~ $i",
    "$s ~ $f",
    "$s + $s",
    "$s * $k",
    "$s | upper",
    "$s | lower",
    "$s | title",
    "$s | capitalize",
    "$s | trim",
    "$s | reverse",
    "$s | replace($s, $s)",
    "$s | replace($s, $s, $k)",
    "$s | center(9)",
    "$s | indent(2, $b, $b)",
    "$s | truncate(5, $b, leeway=0)",
    "$s | urlencode",
    "$s[$k:]",
    "$s[:-1]",
    "$s[::-2]",
    "$s[$k]",
    "$s.strip('a ')",
    "$s.lstrip()",
    "$s.rstrip()",
    "$s.title()",
    "$s.swapcase()",
    "$s.zfill(5)",
    "$s.rjust(6, '*')",
    "$s.center(8)",
    "$s.join($t)",
    "$t | join($s)",
    "$l | join",
    "$t | max",
    "$t | min(case_sensitive=$b)",
    "$l | string",
    "$t | string",
    "$d | string",
    "'%s|%5d|%-4s|%x' | format($f, $i, $s, $i)",
    "'%.2f %08.3f %+e %g' % ($f, $f, $f, $f)",
    "'%r' % ($s,)",
    "'{} {:>6} {:,}'.format($b, $s, $i)",
    "'{0:,.2f} {0:10.1%} {a:^7} {1:05d}'.format($f, $i, a=$s)",
    "$s or $s",
    "$s and $s",
    "$s | default($s, true)",
    "$i | filesizeformat",
    "$s.partition(' ') | string",
    "$s.removeprefix($s)",
  ].map(wrap),
  b: [
    "$i < $i",
    "$i <= $f < $i",
    "$f == $i",
    "$s == $s",
    "$s < $s",
    "$s != $i",
    "$l < $l",
    "$d == $d",
    "not $b",
    "not $i == $i",
    "$b and $b or $b",
    "$s in $s",
    "$i in $l",
    "$s not in $t",
    "$s in $d",
    "$i in ($i, $i)",
    "$i is odd",
    "$i is not even",
    "$i is divisibleby 3",
    "$f is number",
    "$s is string",
    "$d is mapping",
    "$s is lower",
    "$s.isupper()",
    "$s.isdigit()",
    "$s.isalpha()",
    "$s.istitle()",
    "$s.startswith($s)",
    "$s.endswith(($s, $s))",
    "$l[$k] is defined",
    "not $l",
    "$i < $s",
  ].map(wrap),
  l: [
    "[$i, $i]",
    "$l + $l",
    "$l * $k",
    "$l[$k:]",
    "$l[-2:$k]",
    "$l[::-1]",
    "$l | sort",
    "$l | sort(reverse=$b)",
    "$l | unique | list",
    "$l | reverse | list",
    "$l | select('odd') | list",
    "$l | reject('gt', $i) | list",
    "$l | select | list",
    "$t | map('length') | list",
    "range($k) | list",
    "range($k, -3, -2) | list",
    "$d.values() | list",
    "$r | map(attribute='v') | list",
  ].map(wrap),
  t: [
    "[$s, $s]",
    "$s.split()",
    "$s.split(',')",
    "$s.split(none, 1)",
    "$s.rsplit(' ', 1)",
    "$s.rsplit(none, 1)",
    "$s.splitlines()",
    "$s | list",
    "$t | sort",
    "$t | sort(case_sensitive=true)",
    "$t | unique | list",
    "$t | map('upper') | list",
    "$d | list",
    "$r | selectattr('v', 'eq', $k) | map(attribute='k') | list",
  ].map(wrap),
  d: ["{$s: $i, $s: $i}", "dict($d, a=$i)"],
  r: [
    "$r | sort(attribute='v,k')",
    "$r | sort(attribute='k', reverse=true)",
    "$r | rejectattr('v', 'lt', $k) | list",
  ].map(wrap),
};
const outputs = [
  "$i",
  "$f",
  "$s",
  "$b",
  "$l",
  "$t",
  "$d",
  "$r",
  "$d | dictsort",
  "$d | tojson",
  "$t | tojson(indent=2)",
  "$l | batch(2, 0) | list",
  "$l | slice(2) | list",
  "$r | groupby('k')",
  "$s | e",
  "$d.items() | list",
  "$i, $s",
].map((form) => `{{ ${form} }}`);
grammar.p = [...outputs, " text ", "\n", "{{- $i -}}", "{# note #}", "{% raw %}{{ }}{% endraw %}"];
composite.p = [
  "$p$p$p",
  "{% if $b %}$p{% elif $l %}$p{% else %}$p{% endif %}",
  " {%- if $s -%} $p {%- endif %} ",
  "{% for n in $l %}$p{{ loop.index }}{{ loop.last }}{{ loop.revindex0 }}{% else %}$p{% endfor %}",
  "{% for n in $l if $b %}{{ loop.length }}{{ loop.cycle('x', 'y') }}$p{% endfor %}",
  "{% for w, n in $d.items() %}$p{% endfor %}",
  "{% for n in $l %}{% if $b %}{% continue %}{% elif $b %}{% break %}{% endif %}$p{% endfor %}",
  "{% set n = $i %}$p",
  "{% set w, n = $s, $i %}$p",
  "{% set w %}$p{% endset %}{{ w }}",
  "{% with n = $i, w = $s %}$p{% endwith %}{{ n }}",
  "{% filter upper %}$p{% endfilter %}",
  "{% macro m(n, w='q') %}$p{% endmacro %}{{ m($i) }}{{ m(w=$s, n=$i) }}",
  "{% macro c() %}({{ caller($i) }}){% endmacro %}{% call(n) c() %}$p{% endcall %}",
  "{% set ys = $l | list %}{% do ys.append($i) %}{% do ys.insert($k, $i) %}{% do ys.sort() %}{{ ys.pop() }}{{ ys }}",
  "{% set ns = namespace(a=$i) %}{% for n in $l %}{% set ns.a = ns.a + n %}{% endfor %}{{ ns.a }}",
];

function wrap(form) {
  return `(${form})`;
}

function expand(kind, depth, pick) {
  const forms = depth > 0 && composite[kind] && pick(5) > 0 ? composite[kind] : grammar[kind];
  const nextDepth = kind === "p" && forms === grammar.p ? 2 : depth - 1;
  return forms[pick(forms.length)].replace(/\$([a-z])/g, (_, inner) => expand(inner, nextDepth, pick));
}

function generate(seed, count, template) {
  const picks = fc.sample(fc.noBias(fc.infiniteStream(fc.nat())), { seed, numRuns: 1 })[0];
  const pick = (size) => picks.next().value % size;
  return Array.from({ length: count }, () => `{% set n, w, xs = 4, 'Word', [5, 0, 5] %}${template(pick)}`);
}

/** Operators with no brackets, so that only their precedence groups them. Few powers keep the numbers small. */
function operatorChain(pick) {
  const oneOf = (list) => list[pick(list.length)];
  const operand = () => oneOf(["", "", "", "-", "+"]) + oneOf(["1", "2", "3", "n"]) + oneOf(["", "", "", " | abs"]);
  const operators = "+ + - - * * / // % ~ < == != and or".split(" ");
  const terms = Array.from({ length: 1 + pick(5) }, () => `${oneOf(operators)} ${operand()}`);
  terms.splice(pick(terms.length), 0, oneOf(["", "** 2", "** 3 ** 2"]));
  return `{{ ${oneOf(["", "", "not "])}${operand()} ${terms.join(" ")} }}`;
}

function ours(source) {
  try {
    return render(source);
  } catch {
    return "<error>";
  }
}

describeNeeding([python], "against Jinja2", () => {
  test.each([
    [
      "expressions",
      1,
      4000,
      (pick) => outputs[pick(outputs.length)].replace(/\$([a-z])/g, (_, kind) => expand(kind, 1 + pick(3), pick)),
    ],
    ["templates", 2, 1500, (pick) => expand("p", 3, pick)],
    ["chains of operators", 3, 1500, operatorChain],
  ])("generated %s agree", (_, seed, count, template) => {
    const sources = generate(seed, count, template);
    const expected = JSON.parse(
      execFileSync(python.path, ["-c", REFERENCE], { input: JSON.stringify(sources), maxBuffer: 1 << 28 }),
    );
    const results = sources.map((source, index) => ({ source, ours: ours(source), jinja2: expected[index] }));
    expect(
      results
        .filter((result) => result.ours !== result.jinja2)
        .sort((a, b) => a.source.length - b.source.length)
        .slice(0, 12),
    ).toEqual([]);
    expect(results.filter((result) => result.ours !== "<error>").length).toBeGreaterThan(count * 0.6);
  });
});
