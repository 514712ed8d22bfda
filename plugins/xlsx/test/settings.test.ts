import { parseSettings, testHost } from "@dre/testkit";
import { expect, test } from "vitest";
import { withPrefixes } from "../src/formulas/prefixes.js";
import { xlsx } from "../src/index.js";
import { parseCondition } from "../src/settings/conditions.js";

const column = (settings) => ({ columns: { c: settings } });

test.each([
  ...["#,##0.0", "0.00%", "$#,##0", "[$£-809]0.00", "[$€-x-euro2] 0", "0;[Red](0)", "0.00E+00", "@", "General"],
  ...["d mmm yy", "hh:mm AM/PM", "[h]:mm:ss.000", '0.0 "kg"', "0\\k", '_(* #,##0_);_(* (#,##0);_(* "-"??_);_(@_)'],
  ...['[>=1000]0,"k";0', "# ?/?"],
])("accepts the format %s", async (format) => {
  expect(await parseSettings(xlsx.options, column({ format }))).toMatchObject(column({ format }));
});

test.each([
  [column({ format: '0 "kg' }), "unbalanced quote"],
  [column({ format: "[Red0" }), "unbalanced brackets"],
  [column({ format: "[Pink]0" }), "not a colour"],
  [column({ format: "0;0;0;0;0" }), "at most four"],
  [column({ format: "0 kg" }), "literal text in quotes"],
  [column({ format: "0 days" }), "literal text in quotes"],
  [column({ format: 0 }), "in quotes"],
  [{ date_format: "0.00" }, "date or time format"],
  [column({ formula: "{a}+1" }), "starts with `=`"],
  [column({ formula: "={a+1" }), "unbalanced braces"],
  [column({ formula: "=SUM({a}" }), "unbalanced parentheses"],
  [column({ formula: "=IF({a};1;2)" }), "with commas"],
  [column({ formula: "=SUM({a:*})" }), "for totals"],
  [column({ total: "=SUM({a})" }), "whole columns"],
  [column({ total: "median" }), "must be sum, average"],
  [column({ width: 256 }), "columns.c.width"],
  [column({ colour: "red" }), "colour"],
  [column({ style: { fill: "red" } }), "must be a colour"],
  [column({ style: { banded_rows: "#EEEEEE" } }), "banded_rows"],
  [column({ conditional: [{ when: "< 0" }] }), "must be one of"],
  [column({ conditional: [{ when: "> 1,000", style: {} }] }), "must be a comparison"],
  [{ columns: { "": {} } }, "empty column name"],
  [{ max_rows_per_sheet: 1_048_576 }, "max_rows_per_sheet"],
])("refuses %j", async (options, message) => {
  await expect(parseSettings(xlsx.options, options)).rejects.toThrow(message);
});

const binding = (keys) => ({ file: "t.xlsx", bindings: [keys] });

test.each([
  [{ bindings: [] }, "invalid-template"],
  [binding({ query: "q" }), "invalid-template"],
  [binding({ sheet: "S" }), "invalid-template"],
  [binding({ sheet: "S", cell: "A1", query: "q" }), "invalid-template"],
  [binding({ sheet: "S", cell: "A1", value: "v", query: "q", column: "c" }), "invalid-template"],
  [binding({ sheet: "S", query: "q", result_index: 2 }), "invalid-template"],
  ...["$A$1", "A0", "XFE1", "A1048577"].map((anchor) => [binding({ sheet: "S", query: "q", anchor }), "invalid-cell"]),
])("gives the template %j the code %s", async (template, code) => {
  const { issues } = await xlsx.options["~standard"].validate({ template });
  expect(issues.map(({ params }) => params?.code)).toEqual([code]);
});

test("checks sheet names before any query runs", async () => {
  const tab = (name, named = true) => ({ query: name, name, named, options: {} });
  const long = "q".repeat(40);
  const tabs = [
    tab("Sales"),
    tab("SALES"),
    tab("a/b"),
    tab("'x"),
    tab("n".repeat(32)),
    tab(long, false),
    tab("history", false),
  ];
  const problems = await xlsx.check({ options: await parseSettings(xlsx.options, {}), tabs }, testHost());
  expect(problems.map(({ query, warning }) => [query, warning ?? false])).toEqual(
    tabs.slice(1).map(({ query }) => [query, query === long || query === "history"]),
  );
});

test.each([
  ["<0", "lessThan", ["0"]],
  [">= 5%", "greaterThanOrEqual", ["5%"]],
  ["= Past due", "equal", ['"Past due"']],
  ['!= "0"', "notEqual", ['"0"']],
  ["not between -1 and $B$2", "notBetween", ["-1", "$B$2"]],
])("reads the condition %s", (when, operator, operands) => {
  expect(parseCondition(when)).toEqual({ operator, operands });
});

test.each([
  ['SUM(xlookup(A1,B:B,C:C))&"IFS("', 'SUM(_xlfn.XLOOKUP(A1,B:B,C:C))&"IFS("'],
  ["SORT(A1:A3)+STDEV.S(A:A)+_xlfn.DAYS(A1,A2)", "_xlfn._xlws.SORT(A1:A3)+_xlfn.STDEV.S(A:A)+_xlfn.DAYS(A1,A2)"],
  ["LET(x,$X$1,x+SUM(X:X))", "_xlfn.LET(_xlpm.x,$X$1,_xlpm.x+SUM(X:X))"],
  ["LET(net,A1,tax,MAX(B1,0),net+tax)", "_xlfn.LET(_xlpm.net,A1,_xlpm.tax,MAX(B1,0),_xlpm.net+_xlpm.tax)"],
])("prefixes the newer functions in %s", (formula, stored) => {
  expect(withPrefixes(formula)).toBe(stored);
});
