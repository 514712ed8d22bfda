import fc from "fast-check";
import { expect, test } from "vitest";
import { copiedBy, filledDown } from "../src/formulas/references.js";
import { Shifts } from "../src/template/row-shift.js";

function fourRowsUnderRow7() {
  const shifts = new Shifts();
  for (const sheet of ["Items", "Q1's données"]) shifts.on(sheet).insertBelow(7, 4);
  return shifts;
}

test.each([
  ["SUM(C7:C7)+C7+$C$8", "SUM(C7:C11)+C7+$C$12"],
  ["SUM(C2:C9,7:8,C:C,C8:C1048576)", "SUM(C2:C13,7:12,C:C,C12:C1048576)"],
  ["items!A8+'Q1''s données'!A8:B9+Other!A8", "items!A12+'Q1''s données'!A12:B13+Other!A8"],
  ["SUM(Items!C7:Items!C7)", "SUM(Items!C7:C11)"],
  ["A1048576", "#REF!"],
  ['"A8"&LOG10(A8)&1E8&ZZZ8&tax_A8&A8.x', '"A8"&LOG10(A12)&1E8&ZZZ8&tax_A8&A8.x'],
  ["[1]Items!A8+'[1]Items'!A8+Jan:Items!A8+#REF!A8", "[1]Items!A8+'[1]Items'!A8+Jan:Items!A8+#REF!A8"],
  ["T8[[#This Row],[A8 '] B9]]+Q8!A8+'A8'!total+A8", "T8[[#This Row],[A8 '] B9]]+Q8!A8+'A8'!total+A12"],
])("inserting rows turns %s into %s", (formula, moved) => {
  expect(fourRowsUnderRow7().formula(formula, { sheet: "Items", row: 20 })).toBe(moved);
});

test("on the block row, only a range that ends in a fixed row grows", () => {
  const home = { sheet: "Items", row: 7 };
  expect(fourRowsUnderRow7().formula("SUM(C$7:C7)/SUM(C$7:C$7)", home)).toBe("SUM(C$7:C7)/SUM(C$7:C$11)");
});

test.each([
  ["SUM(C7)-AVERAGE( $D$7 , Items!E7 )+C7", "SUM(C7:C11)-AVERAGE( $D$7:$D$11 , Items!E7:E11 )+C7"],
  ["ROUND(SUBTOTAL(109,C7),A7)&_xlfn.STDEV.S(C7)", "ROUND(SUBTOTAL(109,C7:C11),A7)&_xlfn.STDEV.S(C7:C11)"],
  ["SUMIF(A7,B7,C7)+SUMIFS(C7,A7,B7)", "SUMIF(A7:A11,B7,C7:C11)+SUMIFS(C7:C11,A7:A11,B7)"],
  ['COUNTIFS(T[a,b],{1,2},A7,"(,",B7,IF(A7,B7,0))', 'COUNTIFS(T[a,b],{1,2},A7:A11,"(,",B7:B11,IF(A7,B7,0))'],
  ["MAX('Q1''s données'!C7,Other!C7,C6,C8)", "MAX('Q1''s données'!C7:C11,Other!C7,C6,C12)"],
  ["INDEX(C7,MATCH(B7,A7,0))", "INDEX(C7:C11,MATCH(B7,A7:A11,0))"],
  ["_xlfn._xlws.SORT(_xlfn._xlws.FILTER(A7,B7,C7))", "_xlfn._xlws.SORT(_xlfn._xlws.FILTER(A7:A11,B7:B11,C7))"],
  ["SUMPRODUCT((MONTH(A7)=1)*C7)/SUM(C7:C7)", "SUMPRODUCT((MONTH(A7:A11)=1)*C7:C11)/SUM(C7:C11)"],
  ["SUMPRODUCT(H7*C7:C7)+SUM(C7*2,ABS(C7))", "SUMPRODUCT(H7*C7:C11)+SUM(C7*2,ABS(C7))"],
])("a single cell grows only where it stands for a range: %s", (formula, grown) => {
  expect(fourRowsUnderRow7().formula(formula, { sheet: "Items", row: 20 })).toBe(grown);
});

test("on the block row, a function's single cell is that row's unless its row is fixed", () => {
  const home = { sheet: "Items", row: 7 };
  expect(fourRowsUnderRow7().formula("SUM(C7,D7)/SUM(C$7)", home)).toBe("SUM(C7,D7)/SUM(C$7:C$11)");
});

const seeded = { seed: 20_310_309, numRuns: 500 };
const row = fc.integer({ min: 1, max: 30 });
const mark = fc.constantFrom("", "$");

test("a range covers exactly the rows that it did, and those inserted under them", () => {
  const insertions = fc.uniqueArray(fc.tuple(row, fc.nat(5)), { selector: ([at]) => at, maxLength: 4 });
  fc.assert(
    fc.property(insertions, row, fc.nat(10), mark, (blocks, first, height, fixed) => {
      const shifts = new Shifts();
      for (const [at, count] of blocks) shifts.on("S").insertBelow(at, count);
      // The finished sheet, each row holding the number of the template row that it came from.
      const sheet = Array.from({ length: 41 }, (_, at) => Array(1 + (new Map(blocks).get(at) ?? 0)).fill(at)).flat();
      const formula = (top, bottom, cell) =>
        `IF("B${first}",S!B${fixed}${top}:${fixed}C${bottom},'S'!D${cell}+T!D${first})`;
      expect(shifts.formula(formula(first, first + height, first))).toBe(
        formula(sheet.indexOf(first), sheet.lastIndexOf(first + height), sheet.indexOf(first)),
      );
    }),
    seeded,
  );
});

test("filling down and copying advance the rows that have no $", () => {
  const cells = fc.array(fc.tuple(mark, mark, row), { minLength: 1 });
  fc.assert(
    fc.property(cells, row, fc.nat(50), (corners, home, down) => {
      const formula = (by) =>
        corners.map(([column, fixed, at]) => `${column}B${fixed}${fixed ? at : at + by}`).join("+");
      const { texts, rowOffsets } = filledDown(formula(0), home, down);
      const filled = texts.reduce((text, next, index) => `${text}${home + down + rowOffsets[index - 1]}${next}`);
      expect([filled, copiedBy(formula(0), down, 0)]).toEqual([formula(down), formula(down)]);
    }),
    seeded,
  );
});
