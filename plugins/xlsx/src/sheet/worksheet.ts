// A sheet's XML around its rows.
import type { PackedPart } from "../package/compressor.js";
import type { PartWriter } from "../package/part-writer.js";
import { ensureChild, insertInOrder, toXml, XML_DECLARATION, type XmlElement } from "../xml.js";

const SECTION_ORDER = (
  "sheetPr dimension sheetViews sheetFormatPr cols sheetData sheetCalcPr sheetProtection protectedRanges scenarios " +
  "autoFilter sortState dataConsolidate customSheetViews mergeCells phoneticPr conditionalFormatting dataValidations " +
  "hyperlinks printOptions pageMargins pageSetup headerFooter rowBreaks colBreaks customProperties cellWatches " +
  "ignoredErrors smartTags drawing legacyDrawing legacyDrawingHF drawingHF picture oleObjects controls " +
  "webPublishItems tableParts extLst"
).split(" ");

/** Marks the place of the rows. Escaped XML never holds it. */
const ROWS = "\0";

export function addSection(worksheet: XmlElement, section: XmlElement): void {
  insertInOrder(worksheet, section, SECTION_ORDER);
}

export function ensureSection(worksheet: XmlElement, name: string): XmlElement {
  return ensureChild(worksheet, name, SECTION_ORDER);
}

/** Puts the sheet's other sections around the rows that were written to `out`. */
export function finishWorksheet(worksheet: XmlElement, out: PartWriter): PackedPart {
  ensureSection(worksheet, "sheetData").children = [{ xml: ROWS }];
  const [head, tail] = toXml(worksheet).split(ROWS);
  out.write(tail!);
  return out.finish(XML_DECLARATION + head);
}
