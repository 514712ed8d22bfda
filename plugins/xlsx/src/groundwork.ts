// What a workbook starts from. Per-row workbooks are small and many, so one output's workbooks all share it.
import { blankStyles } from "./package/blank.js";
import { type PackedPart, packNow } from "./package/compressor.js";
import { type BaseParts, MAIN_NAMESPACE, OfficePackage, type Relationship } from "./package/office-package.js";
import { StyleSheet } from "./styles.js";
import { attributeOf, childOf, childrenOf, element, toXml, XML_DECLARATION, type XmlElement } from "./xml.js";

const MAX_REMEMBERED_PARTS = 64;
const MAX_REMEMBERED_LENGTH = 32 << 10;

export interface SheetEntry {
  readonly name: string;
  readonly path: string;
  readonly isWorksheet: boolean;
}

/** The base parts, with parts for styles and strings where those lack. */
export class Groundwork implements BaseParts {
  readonly paths: ReadonlySet<string>;
  readonly mainPath: string;
  readonly sheets: readonly SheetEntry[];
  /** Where there are no sheets yet, the part for the first. A workbook of one sheet then edits no list of parts. */
  readonly firstSheet: Relationship | undefined;
  readonly date1904: boolean;
  /** Its formats come from the settings and the columns' types, never from a value. */
  readonly styles: StyleSheet;
  readonly stringsPath: string;
  /** A template's own strings, as XML. */
  readonly strings: readonly string[];
  /** Those given so far, which the next workbook need not repeat. */
  readonly warnings = new Set<string>();
  private readonly parts: OfficePackage;
  private readonly stylesPath: string;
  private packedStyles = 0;
  private readonly byPath = new Map<string, PackedPart>();
  private readonly byXml = new Map<string, PackedPart>();

  constructor(base: BaseParts) {
    const parts = (this.parts = new OfficePackage(base));
    this.mainPath = mainPartOf(parts)!;
    this.sheets = sheetsOf(parts);
    this.date1904 = /^(1|true)$/.test(attributeOf(childOf(parts.read(this.mainPath), "workbookPr"), "date1904"));
    this.stylesPath = this.ensurePart("styles", blankStyles);
    this.styles = new StyleSheet(parts.edit(this.stylesPath));
    this.stringsPath = this.ensurePart("sharedStrings", () => element("sst", { xmlns: MAIN_NAMESPACE }));
    this.strings = childrenOf(parts.read(this.stringsPath), "si").map(toXml);
    this.firstSheet = this.sheets.length === 0 ? addSheetPart(parts, this.mainPath) : undefined;
    this.paths = new Set(parts.paths);
  }

  tree(path: string): XmlElement {
    return this.parts.read(path);
  }

  packed(path: string): PackedPart {
    if (this.packedStyles !== this.styles.added) this.byPath.delete(this.stylesPath);
    this.packedStyles = this.styles.added;
    if (!this.byPath.has(path)) this.byPath.set(path, this.parts.packed(path, this.pack));
    return this.byPath.get(path)!;
  }

  /** Most edited parts come out the same in each workbook, and deflating is most of what they cost. */
  readonly pack = (xml: string): PackedPart => {
    const part = this.byXml.get(xml) ?? packNow(Buffer.from(XML_DECLARATION + xml));
    if (this.byXml.size < MAX_REMEMBERED_PARTS && part.size <= MAX_REMEMBERED_LENGTH) this.byXml.set(xml, part);
    return part;
  };

  private ensurePart(type: "styles" | "sharedStrings", blank: () => XmlElement): string {
    const [existing] = this.parts.related(this.mainPath, type);
    if (existing) return existing.path;
    const { path } = this.parts.add(this.mainPath, type, `xl/${type}`);
    this.parts.put(path, blank());
    return path;
  }
}

export function addSheetPart(parts: OfficePackage, mainPath: string): Relationship {
  return parts.add(mainPath, "worksheet", "xl/worksheets/sheet#");
}

export function mainPartOf(parts: OfficePackage): string | undefined {
  return parts.related("", "officeDocument")[0]?.path;
}

/** In the order of their tabs. */
export function sheetsOf(parts: OfficePackage): SheetEntry[] {
  const main = mainPartOf(parts)!;
  const links = new Map(parts.related(main).map((link) => [link.id, link]));
  return childrenOf(childOf(parts.read(main), "sheets")).map((sheet) => {
    const idAttribute = Object.keys(sheet.attributes).find((name) => name.endsWith(":id")) ?? "";
    const link = links.get(attributeOf(sheet, idAttribute));
    return { name: attributeOf(sheet, "name"), path: link?.path ?? "", isWorksheet: link?.type === "worksheet" };
  });
}
