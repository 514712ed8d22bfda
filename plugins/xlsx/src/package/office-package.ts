// A workbook is a zip of parts, tied together by relationship parts and a list of content types.
import { posix } from "node:path";
import { attributeOf, childrenOf, copyOf, element, toXml, type XmlElement } from "../xml.js";
import type { PackedPart } from "./compressor.js";

export const CONTENT_TYPES = "[Content_Types].xml";
export const MAIN_NAMESPACE = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
export const RELATIONSHIP_NAMESPACE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

const OFFICE = "application/vnd.openxmlformats-officedocument";
/** By the last word of the type of the relationship that leads to such a part. */
export const contentTypes = {
  officeDocument: `${OFFICE}.spreadsheetml.sheet.main+xml`,
  worksheet: `${OFFICE}.spreadsheetml.worksheet+xml`,
  styles: `${OFFICE}.spreadsheetml.styles+xml`,
  sharedStrings: `${OFFICE}.spreadsheetml.sharedStrings+xml`,
  drawing: `${OFFICE}.drawing+xml`,
  chart: `${OFFICE}.drawingml.chart+xml`,
};

/** The parts that a workbook starts from. One serves many workbooks, so nothing changes it. */
export interface BaseParts {
  readonly paths: ReadonlySet<string>;
  tree(path: string): XmlElement;
  packed(path: string): PackedPart;
}

export interface Relationship {
  readonly id: string;
  /** The last word of its type, such as `worksheet`. */
  readonly type: string;
  readonly path: string;
}

function relationshipsPath(part: string): string {
  const name = part.lastIndexOf("/") + 1;
  return `${part.slice(0, name)}_rels/${part.slice(name)}.rels`;
}

/** A working copy of the base parts. Those that end up unchanged keep their bytes. */
export class OfficePackage {
  /** A tree being edited, a finished part, or undefined for one that is still the base's. */
  private readonly parts = new Map<string, XmlElement | PackedPart | undefined>();

  constructor(private readonly base: BaseParts) {
    for (const path of base.paths) this.parts.set(path, undefined);
  }

  get paths(): string[] {
    return [...this.parts.keys()];
  }

  /** The part's tree, which must not be changed. */
  read(path: string): XmlElement {
    const part = this.parts.get(path);
    return part && "name" in part ? part : this.base.tree(path);
  }

  edit(path: string): XmlElement {
    if (!this.parts.get(path)) this.parts.set(path, copyOf(this.base.tree(path)));
    return this.read(path);
  }

  put(path: string, part: XmlElement | PackedPart): void {
    this.parts.set(path, part);
  }

  /** The parts that `from` leads to. The package itself is `""`. */
  related(from: string, type?: string): Relationship[] {
    const list = relationshipsPath(from);
    return childrenOf(this.parts.has(list) ? this.read(list) : undefined)
      .map((link) => ({
        id: attributeOf(link, "Id"),
        type: posix.basename(attributeOf(link, "Type")),
        path: posix.resolve("/", posix.dirname(from), attributeOf(link, "Target")).slice(1),
      }))
      .filter((link) => this.parts.has(link.path) && (type === undefined || link.type === type));
  }

  /** Names a new part, `<stem>.xml` with the first free number for `#`, and links it. The caller then puts it. */
  add(from: string, type: keyof typeof contentTypes, stem: string): Relationship {
    const pathWith = (number: number) => `${stem.replace("#", String(number))}.xml`;
    const path = pathWith(stem.includes("#") ? firstFree((number) => this.parts.has(pathWith(number))) : 0);
    this.parts.set(path, undefined);
    this.edit(CONTENT_TYPES).children.push(
      element("Override", { PartName: `/${path}`, ContentType: contentTypes[type] }),
    );

    const list = relationshipsPath(from);
    const xmlns = "http://schemas.openxmlformats.org/package/2006/relationships";
    if (!this.parts.has(list)) this.put(list, element("Relationships", { xmlns }));
    const links = this.edit(list);
    const taken = new Set(childrenOf(links).map((link) => link.attributes.Id));
    const id = `rId${firstFree((number) => taken.has(`rId${number}`))}`;
    const folder = from.slice(0, from.lastIndexOf("/") + 1);
    const target = path.startsWith(folder) ? path.slice(folder.length) : posix.relative(`/${folder}`, `/${path}`);
    links.children.push(element("Relationship", { Id: id, Type: `${RELATIONSHIP_NAMESPACE}/${type}`, Target: target }));
    return { id, type, path };
  }

  remove(from: string, { id, path }: Relationship): void {
    this.parts.delete(path);
    const drop = (list: XmlElement, name: string, value: string) => {
      list.children = childrenOf(list).filter((entry) => entry.attributes[name] !== value);
    };
    drop(this.edit(CONTENT_TYPES), "PartName", `/${path}`);
    drop(this.edit(relationshipsPath(from)), "Id", id);
  }

  packed(path: string, packXml: (xml: string) => PackedPart): PackedPart {
    const part = this.parts.get(path);
    if (!part || !("name" in part)) return part ?? this.base.packed(path);
    const xml = toXml(part);
    return this.base.paths.has(path) && xml === xmlOf(this.base.tree(path)) ? this.base.packed(path) : packXml(xml);
  }
}

const baseXml = new WeakMap<XmlElement, string>();

function xmlOf(baseTree: XmlElement): string {
  if (!baseXml.has(baseTree)) baseXml.set(baseTree, toXml(baseTree));
  return baseXml.get(baseTree)!;
}

function firstFree(isTaken: (number: number) => boolean): number {
  let number = 1;
  while (isTaken(number)) number++;
  return number;
}
