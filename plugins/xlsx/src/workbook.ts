import type { Host, Sink } from "@dre/core/plugin";
import { SharedStrings } from "./cells/shared-strings.js";
import { blankStyles } from "./package/blank.js";
import { Compressor, type PackedPart } from "./package/compressor.js";
import { EffortChooser } from "./package/effort.js";
import { type BaseParts, MAIN_NAMESPACE, OfficePackage, RELATIONSHIP_NAMESPACE } from "./package/office-package.js";
import { PartWriter } from "./package/part-writer.js";
import { writeZip } from "./package/zip.js";
import { StyleSheet } from "./styles.js";
import {
  attributeOf,
  attributesXml,
  childOf,
  childrenOf,
  element,
  ensureChild,
  toXml,
  XML_DECLARATION,
  type XmlElement,
} from "./xml.js";

const WORKBOOK_ORDER = (
  "sheets functionGroups externalReferences definedNames calcPr oleSize customWorkbookViews pivotCaches smartTagPr " +
  "smartTagTypes webPublishing fileRecoveryPr webPublishObjects extLst"
).split(" ");
const MAX_REMEMBERED_PARTS = 64;
const MAX_REMEMBERED_LENGTH = 32 << 10;

export interface SheetEntry {
  readonly name: string;
  readonly path: string;
  readonly isWorksheet: boolean;
}

/** A workbook being written: its sheets, and the styles and strings that they share. */
export class Workbook {
  readonly parts: OfficePackage;
  readonly path: string;
  readonly sheets: SheetEntry[];
  readonly styles: StyleSheet;
  readonly strings: SharedStrings;
  readonly date1904: boolean;
  private readonly compressor = new Compressor();
  private readonly sheetEffort = new EffortChooser();
  private readonly stringsPath: string;
  private readonly baseStrings: XmlElement;
  private readonly warned = new Set<string>();

  constructor(
    base: BaseParts,
    readonly host: Host,
  ) {
    this.parts = new OfficePackage(base);
    this.path = mainPartOf(this.parts)!;
    this.sheets = sheetsOf(this.parts);
    this.date1904 = /^(1|true)$/.test(attributeOf(childOf(this.parts.read(this.path), "workbookPr"), "date1904"));
    this.styles = new StyleSheet(this.parts.edit(this.sharedPart("styles", blankStyles)));
    this.stringsPath = this.sharedPart("sharedStrings", () => element("sst", { xmlns: MAIN_NAMESPACE }));
    this.baseStrings = this.parts.read(this.stringsPath);
    this.strings = new SharedStrings(childrenOf(this.baseStrings, "si").length);
  }

  newSheetPart(): PartWriter {
    return new PartWriter(this.compressor, this.sheetEffort);
  }

  /** Lists a sheet after the others. The caller puts its part. */
  addSheet(name: string): SheetEntry {
    const { id, path } = this.parts.add(this.path, "worksheet", "xl/worksheets/sheet#");
    const root = this.parts.edit(this.path);
    root.attributes["xmlns:r"] = RELATIONSHIP_NAMESPACE;
    const list = childOf(root, "sheets")!;
    const sheetId = Math.max(0, ...childrenOf(list).map((sheet) => Number(sheet.attributes.sheetId))) + 1;
    list.children.push(element("sheet", { name, sheetId, "r:id": id }));
    const sheet = { name, path, isWorksheet: true };
    this.sheets.push(sheet);
    return sheet;
  }

  /** Excel keeps a sheet's filter range under a hidden name too. */
  nameFilterRange(sheet: SheetEntry, range: string): void {
    const attributes = { name: "_xlnm._FilterDatabase", localSheetId: this.sheets.indexOf(sheet), hidden: 1 };
    this.setting("definedNames").children.push(element("definedName", attributes, range));
  }

  calculateOnLoad(): void {
    this.setting("calcPr").attributes.fullCalcOnLoad = 1;
  }

  warnOnce(message: string): void {
    if (!this.warned.has(message)) this.host.log("warn", message);
    this.warned.add(message);
  }

  async save(sink: Sink): Promise<void> {
    await this.putStrings();
    // Per-row workbooks have most of their small parts in common, and deflating is most of what those cost.
    const remembered = await this.host.shared("xlsx/packed", async () => new Map<string, PackedPart>());
    const pack = (xml: string): PackedPart => {
      const part = remembered.get(xml) ?? new PartWriter(this.compressor).finish(xml);
      if (remembered.size < MAX_REMEMBERED_PARTS && part.size <= MAX_REMEMBERED_LENGTH) remembered.set(xml, part);
      return part;
    };
    await writeZip(this.parts.pack(pack), sink, this.host.signal);
  }

  close(): Promise<void> {
    return this.compressor.close();
  }

  private setting(name: string): XmlElement {
    return ensureChild(this.parts.edit(this.path), name, WORKBOOK_ORDER);
  }

  private sharedPart(type: "styles" | "sharedStrings", blank: () => XmlElement): string {
    const [existing] = this.parts.related(this.path, type);
    if (existing) return existing.path;
    const { path } = this.parts.add(this.path, type, `xl/${type}`);
    this.parts.put(path, blank());
    return path;
  }

  private async putStrings(): Promise<void> {
    const out = new PartWriter(this.compressor);
    out.write(childrenOf(this.baseStrings, "si").map(toXml).join(""));
    await this.strings.writeTo(out);
    out.write("</sst>");
    const attributes = Object.assign({}, this.baseStrings.attributes, {
      count: undefined,
      uniqueCount: this.strings.total,
    });
    this.parts.put(this.stringsPath, out.finish(`${XML_DECLARATION}<sst${attributesXml(attributes)}>`));
  }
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
