import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "@dre/testkit";
import { describe, expect, test } from "vitest";
import { documentProject, messages, SVG, written } from "./support.js";

const htmlOf = async (settings, options) =>
  readFileSync(await written(documentProject("html", settings), options), "utf8");
const bodyOf = async (settings, options) =>
  (await htmlOf(settings, options)).split("</style>").slice(1).join("</style>");
const errorOf = async (settings) => (await documentProject("html", settings).runOne()).error;
const cellsIn = (html) => Array.from(html.matchAll(/<td[^>]*>(.*?)<\/td>/gs), ([, text]) => text);
const uri = (type, content) => `data:${type};base64,${Buffer.from(content).toString("base64")}`;
const logo = uri("image/svg+xml", SVG);

describe("content", () => {
  test("the default document has the report's name, and a heading and a table for each query", async () => {
    const sql = { a: "select 1 as n, 'x' as t", b: "select 1 as m where false" };
    const html = await htmlOf({ sql, queries: [{ query: "a", tab_name: "A & B" }, "b"] });
    expect(html).toMatch(/^<!doctype html>.*<head>\s*<meta charset="utf-8">.*<title>r<\/title>/s);
    expect(html).toMatch(/<h2>A &amp; B<\/h2>.*<thead><tr><th class="num">n<\/th><th>t<\/th>.*<h2>b<\/h2>.*No rows/s);
  });

  test("unformatted values are spelt as in csv", async () => {
    const sql = `select 9007199254740993::bigint, 7, 5.10::decimal(9,2), 2::double, null, true, date '1066-10-14',
      timestamp '2026-05-06 07:08:09.123456', 'Zoë 東京', 'ab'::blob`;
    expect(cellsIn(await htmlOf({ sql })).join("|")).toBe(
      "9007199254740993|7|5.10|2.0||true|1066-10-14|2026-05-06 07:08:09.123456|Zoë 東京|6162",
    );
  });

  test("values are shown in their column's format, and never with a wrong digit", async () => {
    const cases = [
      ["1234567.891", "#,##0.00", "1,234,567.89"],
      ["1.005", "0.00", "1.01"],
      ["-5", "0.0;(0.0)", "(5.0)"],
      ["0.256::double", "0.0%", "25.6%"],
      ["0.004999999999999999999999", "0.00", "0.00"],
      ["12345678901234567.89", "#,##0.00", "12345678901234567.89"],
      ["9007199254740993", "0", "9007199254740993"],
      ["'nan'::double", "0.00", "NaN"],
      ["date '2026-03-01'", "d mmmm yyyy", "1 March 2026"],
      ["date '1899-12-30'", "dd/mm/yyyy", "30/12/1899"],
      ["date '1900-02-28'", "dd/mm/yyyy", "28/02/1900"],
      ["timestamp '2026-12-31 23:59:59.9999'", "yyyy-mm-dd hh:mm:ss", "2026-12-31 23:59:59"],
      ["timestamptz '2026-06-30 23:30:00+00'", "d mmm hh:mm", "1 Jul 08:30"],
      ["time '14:05:00'", "h:mm AM/PM", "2:05 PM"],
      ["'text'", "0.00", "text"],
    ];
    const sql = `select ${cases.map(([value], index) => `${value} as c${index}`).join(", ")}`;
    const columns = Object.fromEntries(cases.map(([, format], index) => [`c${index}`, { format, width: 9 }]));
    const html = await htmlOf({ sql, queries: [{ query: "q", columns }] }, { timezone: "Asia/Tokyo" });
    expect(cellsIn(html)).toEqual(cases.map(([, , shown]) => shown));
  });

  test("a template sees results, formats, the locale and chosen columns", async () => {
    const template = `{{ results.q.first.fmt('a') }}|{{ results.q.first.a }}|{{ results.q.column_types.a }}|{{ results.q.first.d | date('d mmmm') }}|{{ run.date | date }}|{{ locale }}{{ table(results.q, ['d', 'a']) }}`;
    const files = { "dre_project.yml": { name: "demo", default_profile: "db", locale: "de" } };
    const queries = [{ query: "q", columns: { a: { format: "#,##0.00" } } }];
    const body = await bodyOf({ sql: "select 1234.5 as a, 2 as b, date '2026-03-01' as d", template, queries, files });
    expect(body).toMatch("1.234,50|1234.5|Decimal128(5, 1)|1 März|2028-03-14|de<table");
    expect(cellsIn(body)).toEqual(["2026-03-01", "1.234,50"]);
  });

  test("data is escaped everywhere, unless it is marked safe", async () => {
    const sql = `select '<img src="x.png">&{{ "{{ 1 }}" }}' as "<b>", '<i>ok</i>' as safe`;
    const template = `<p title="{{ results.q.value }}">{{ results.q.first.fmt('<b>') }}{{ results.q.first.safe | safe }}{{ table(results.q) }}`;
    const body = await bodyOf({ sql, template });
    expect(body).not.toMatch(/<img|<b>|"x.png/);
    expect(body.match(/&lt;img src=&\S+x.png&\S+&gt;&amp;\{\{ 1 \}\}/g)).toHaveLength(3);
    expect(body).toContain("<i>ok</i>");
  });

  test.each([
    ["\n{{ results.q.first.nn }}", /t\.html:2.*It has: n\b/],
    ["{{ table(results.q, ['nope']) }}", /no column "nope"/],
    ["{{ env_var('HOME') }}", /env_var/],
  ])("%j fails the run", async (template, message) => {
    expect(await errorOf({ template })).toMatch(message);
  });

  test("max_rows counts all the queries together", async () => {
    const sql = { a: "from range(2)", b: "from range(2)" };
    expect(await errorOf({ sql, options: { max_rows: 3 } })).toMatch(/more than 3 rows/);
    expect(cellsIn(await htmlOf({ sql, options: { max_rows: 4 } }))).toHaveLength(4);
  });

  test("a format for a column that the query lacks fails the run", async () => {
    expect(await errorOf({ queries: [{ query: "q", columns: { m: { format: "0" } } }] })).toMatch(/names "m"/);
  });
});

describe("assets", () => {
  const shared = {
    template: `{% extends "base.html" %}{% block main %}<img alt=x src='own.png' width=9><a href="https://example.org/?a&amp;b">a</a>{% endblock %}`,
    files: {
      "reports/r/own.png": "own",
      "brand/base.html": `<link rel=stylesheet href="css/a.css"><style>p{background:url(logo.svg)}{% include "part.css" %}</style>
        <img src="{{ 'logo' }}.svg" srcset="logo.svg 2x, my%20logo.svg 3x"><p style='background: url("logo.svg")'>{% block main %}{% endblock %}`,
      "brand/logo.svg": SVG,
      "brand/my logo.svg": SVG,
      "brand/css/a.css": `@import "b.css"; /* url(gone.png) */`,
      "brand/css/b.css": "@font-face{src:url(f.ttf)}",
      "brand/css/f.ttf": "font",
      "brand/css/part.css": "@font-face{src:url('f.ttf')}",
    },
  };

  test("are inlined, each counting from the file that names it", async () => {
    const css = (text) => uri("text/css;charset=utf-8", text);
    const font = uri("font/ttf", "font");
    const sheet = css(`@import "${css(`@font-face{src:url(${font})}`)}"; /* url(gone.png) */`);
    expect(await bodyOf(shared)).toBe(
      `<link rel=stylesheet href="${sheet}"><style>p{background:url(${logo})}@font-face{src:url('${font}')}</style>
        <img src="${logo}" srcset="${logo} 2x, ${logo} 3x"><p style="background: url(&quot;${logo}&quot;)">` +
        `<img alt=x src="${uri("image/png", "own")}" width=9><a href="https://example.org/?a&amp;b">a</a>`,
    );
  });

  test("stay as written without embed_assets", async () => {
    const body = await bodyOf({ ...shared, options: { embed_assets: false } });
    expect(body).toMatch(/href="css\/a.css".*url\(logo.svg\).*srcset="logo.svg 2x, my%20logo.svg 3x".*src='own.png'/s);
  });

  test("data URIs, fragments and namespaces pass through", async () => {
    const template = `<img src="${logo}"><svg><use href="#a" fill="url(#b)"/></svg><style>@namespace svg url(http://www.w3.org/2000/svg);</style>`;
    expect(await bodyOf({ template })).toBe(template);
  });

  test.each([
    ['<img src="../../../x.png">', /outside the project/],
    ['<img src="/x.png">', /outside the project/],
    ["<style>@import url(http://127.0.0.1/a.css);</style>", /outside the project/],
    ['<img src="gone.png">', /no reports\/r\/gone.png/],
    ['<link rel="stylesheet" href="loop.css">', /imports itself/],
    ["{{ results.qq.value }}", /Did you mean.*q/],
    ["{{ 1 | nofilter }}", /nofilter/],
    ['{% include "gone.html" %}', /gone.html/],
  ])("validate refuses %s", async (template, message) => {
    const subject = documentProject("html", { template, files: { "reports/r/loop.css": "@import 'loop.css';" } });
    expect(await messages(subject)).toMatch(message);
    expect((await subject.validate()).ok).toBe(false);
  });

  test.each([
    ["../../../x.png", /outside the project/],
    ["%2e%2e/%2e%2e/%2e%2e/x.png", /outside the project/],
    ["../../profiles.yml", /not an image/],
    ["link.png", /link that leads outside/],
  ])("the address %s from data fails the run", async (address, message) => {
    const subject = documentProject("html", {
      sql: `select '${address}'`,
      template: '<img src="{{ results.q.value }}">',
    });
    const outside = join(tempDir(), "x.png");
    writeFileSync(outside, "outside");
    symlinkSync(outside, subject.path("reports/r/link.png"));
    expect((await subject.runOne()).error).toMatch(message);
  });
});

test.each([
  ["html", { options: { password: "x" } }],
  ["pdf", { options: { password: null } }],
  ["pdf", { options: { embed_assets: true } }],
  ["pdf", { options: { margins: "1mm } body { color: red" } }],
  ["html", { options: { max_rows: 0 } }],
  ["html", { queries: [{ query: "q", columns: { n: { format: '0"' } } }] }],
])("%s refuses %j", async (format, settings) => {
  expect(await documentProject(format, settings).codes()).toContain("invalid-output-option");
});

test("a template that is a link out of the project is refused as such", async () => {
  const subject = documentProject("html", { template: '{% include "link.html" %}' });
  const outside = join(tempDir(), "x.html");
  writeFileSync(outside, "outside");
  symlinkSync(outside, subject.path("reports/r/link.html"));
  expect(await messages(subject)).toMatch(/link.html is a link that leads outside/);
});

test.each([
  [{ template: "{% include var('part', 'a.html') %}" }, /checked only during a run/],
  [{ queries: [{ query: "q", on_empty: "skip" }] }, /no effect on a document/],
  [{ template: '{% include "x.html" %}', files: { "a/x.html": "", "b/x.html": "" } }, /a\/x.html, b\/x.html/],
  [{ template: '{% include "x.html" %}', files: { "target/x.html": "", ".old/x.html": "" } }, /not in the project/],
])("validate remarks on %j", async (settings, message) => {
  expect(await messages(documentProject("html", settings))).toMatch(message);
});

test("a Set may have a template of its own", async () => {
  const output = { format: "html", template: { file: "t.html" } };
  const sets = [{ name: "plain" }, { name: "branded", output: { template: { file: "brand.html" } } }];
  const files = { "reports/r/r.yml": { queries: ["q"], output, sets }, "shared/brand.html": "Branded" };
  const bodies = ["plain", "branded"].map((set) => bodyOf({ template: "Plain", files }, { set }));
  expect(await Promise.all(bodies)).toEqual(["Plain", "Branded"]);
});
