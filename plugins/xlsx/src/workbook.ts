import type { Host, Sink } from "@dre/core/plugin";
import { SharedStrings } from "./cells/shared-strings.js";
import { addSheetPart, type Groundwork, type SheetEntry } from "./groundwork.js";
import { Compressor } from "./package/compressor.js";
import { EffortChooser } from "./package/effort.js";
import { OfficePackage, RELATIONSHIP_NAMESPACE } from "./package/office-package.js";
import { PartWriter } from "./package/part-writer.js";
import { writeZip } from "./package/zip.js";
import type { StyleSheet } from "./styles.js";
import { attributesXml, childOf, childrenOf, element, ensureChild, XML_DECLARATION, type XmlElement } from "./xml.js";

const WORKBOOK_ORDER = (
  "sheets functionGroups externalReferences definedNames calcPr oleSize customWorkbookViews pivotCaches smartTagPr " +
  "smartTagTypes webPublishing fileRecoveryPr webPublishObjects extLst"
).split(" ");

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

  constructor(
    readonly base: Groundwork,
    readonly host: Host,
  ) {
    this.parts = new OfficePackage(base);
    this.path = base.mainPath;
    this.sheets = [...base.sheets];
    this.date1904 = base.date1904;
    this.styles = base.styles;
    this.strings = new SharedStrings(base.strings.length);
  }

  newSheetPart(): PartWriter {
    return new PartWriter(this.compressor, this.sheetEffort);
  }

  /** Lists a sheet after the others. The caller puts its part. */
  addSheet(name: string): SheetEntry {
    const { id, path } = (this.sheets.length === 0 && this.base.firstSheet) || addSheetPart(this.parts, this.path);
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
    if (!this.base.warnings.has(message)) this.host.log("warn", message);
    this.base.warnings.add(message);
  }

  async save(sink: Sink): Promise<void> {
    await this.putStrings();
    const packed = this.parts.paths.map((path) => [path, this.parts.packed(path, this.base.pack)] as const);
    await writeZip(packed, sink, this.host.signal);
  }

  close(): Promise<void> {
    return this.compressor.close();
  }

  private setting(name: string): XmlElement {
    return ensureChild(this.parts.edit(this.path), name, WORKBOOK_ORDER);
  }

  private async putStrings(): Promise<void> {
    const { stringsPath, strings } = this.base;
    const out = new PartWriter(this.compressor);
    out.write(strings.join(""));
    await this.strings.writeTo(out);
    out.write("</sst>");
    const counts = { count: undefined, uniqueCount: this.strings.total };
    const attributes = Object.assign({}, this.base.tree(stringsPath).attributes, counts);
    this.parts.put(stringsPath, out.finish(`${XML_DECLARATION}<sst${attributesXml(attributes)}>`));
  }
}
