import { fromFirstWord, lookupRelation } from "@dre/core/plugin";
import { expect, test } from "vitest";

test.each([
  ["-- a\n# b\n// c\n/* d */ ((select 1))", "select 1))"],
  ["/* a */ call f() /* b */ select", "call f() /* b */ select"],
  [`${"/* a */ ".repeat(200)}set x = 1`, "set x = 1"],
])("the first word is found past comments alone (%#)", (sql, rest) => {
  expect(fromFirstWord(sql)).toBe(rest);
});

test("a lookup's table is quoted only where it must be", () => {
  const relations = ["rates", "fx-rates"].map((name) => lookupRelation(name, { identifierQuote: "`" }));
  expect(relations).toEqual(["dre_lookup_rates", "`dre_lookup_fx-rates`"]);
});
