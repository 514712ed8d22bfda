import type { CellStyle } from "./settings/style.js";
import {
  attributeOf,
  childOf,
  childrenOf,
  copyOf,
  element,
  ensureChild,
  insertInOrder,
  removeChildren,
  toXml,
  type XmlElement,
} from "./xml.js";

/** Changes to a cell's formatting. What it leaves out stays as it is. */
export interface Look extends CellStyle {
  readonly numberFormat?: string | undefined;
  /** A thin top border, where `border` draws none. */
  readonly ruleAbove?: boolean | undefined;
}

const LIST_ORDER = "numFmts fonts fills borders cellStyleXfs cellXfs cellStyles dxfs tableStyles colors extLst".split(
  " ",
);
const FONT_ORDER = "b i strike condense extend outline shadow u vertAlign sz color name family charset scheme".split(
  " ",
);
const FIRST_CUSTOM_FORMAT = 164;

/** A workbook's styles part. Entries are only ever added, so a template's cells keep their numbers. */
export class StyleSheet {
  /** How many entries have been added. */
  added = 0;
  private readonly ids = new Map<string, number>();
  private readonly indexes = new Map<string, Map<string, number>>();

  constructor(private readonly root: XmlElement) {}

  /** The number of the cell format that is format `base` with `look` on top. */
  id(look: Look, base = 0): number {
    const changes = JSON.stringify(look);
    if (changes === "{}") return base;
    let id = this.ids.get(base + changes);
    if (id === undefined) {
      id = this.intern("cellXfs", this.derive(look, base));
      this.ids.set(base + changes, id);
    }
    return id;
  }

  /** The number of the formatting that a conditional rule applies. */
  conditionalId(style: CellStyle): number {
    const dxf = element(
      "dxf",
      {},
      changesFont(style) ? withFont(element("font"), style) : undefined,
      style.fill && element("fill", {}, element("patternFill", {}, colour("bgColor", style.fill))),
      style.border && borderOf(style),
    );
    return this.intern("dxfs", dxf);
  }

  /** A cell format's number format: its code, or the number of one built into Excel. Undefined for General. */
  numberFormatOf(id: number): string | number | undefined {
    const formatId = Number(attributeOf(this.entry("cellXfs", id), "numFmtId"));
    const custom = this.numberFormats().find((format) => Number(format.attributes.numFmtId) === formatId);
    const format = custom ? attributeOf(custom, "formatCode") : formatId;
    return /^(0|general)$/i.test(String(format)) && format !== "0" ? undefined : format;
  }

  fontSizeOf(id: number): number {
    const font = this.entry("fonts", Number(attributeOf(this.entry("cellXfs", id), "fontId")));
    return Number(attributeOf(childOf(font, "sz"), "val"));
  }

  private derive(look: Look, base: number): XmlElement {
    const xf = copyOf(this.entry("cellXfs", base) ?? element("xf"));
    const set = (attributes: XmlElement["attributes"]) => Object.assign(xf.attributes, attributes);
    if (look.numberFormat) set({ numFmtId: this.numberFormatId(look.numberFormat), applyNumberFormat: 1 });
    if (changesFont(look)) {
      const font = copyOf(this.entry("fonts", Number(attributeOf(xf, "fontId"))) ?? element("font"));
      set({ fontId: this.intern("fonts", withFont(font, look)), applyFont: 1 });
    }
    if (look.fill) {
      const pattern = element("patternFill", { patternType: "solid" }, colour("fgColor", look.fill));
      set({ fillId: this.intern("fills", element("fill", {}, pattern)), applyFill: 1 });
    }
    if (look.border || look.ruleAbove) set({ borderId: this.intern("borders", borderOf(look)), applyBorder: 1 });
    if (look.align) {
      ensureChild(xf, "alignment", ["alignment", "protection", "extLst"]).attributes.horizontal = look.align;
      set({ applyAlignment: 1 });
    }
    return xf;
  }

  private numberFormats(): XmlElement[] {
    return childrenOf(childOf(this.root, "numFmts"));
  }

  private numberFormatId(formatCode: string): number {
    if (/^general$/i.test(formatCode)) return 0;
    const formats = this.numberFormats();
    const known = formats.find((format) => format.attributes.formatCode === formatCode);
    if (known) return Number(known.attributes.numFmtId);
    const numFmtId = Math.max(FIRST_CUSTOM_FORMAT, ...formats.map((format) => Number(format.attributes.numFmtId) + 1));
    this.intern("numFmts", element("numFmt", { numFmtId, formatCode }));
    return numFmtId;
  }

  private entry(listName: string, index: number): XmlElement | undefined {
    return childrenOf(childOf(this.root, listName))[index];
  }

  /** The position of an entry in its list, to which it is added if it is new. */
  private intern(listName: string, entry: XmlElement): number {
    const list = ensureChild(this.root, listName, LIST_ORDER);
    let index = this.indexes.get(listName);
    if (!index) {
      list.children = childrenOf(list);
      index = new Map(list.children.map((known, position) => [toXml(known), position]));
      this.indexes.set(listName, index);
    }
    const xml = toXml(entry);
    if (!index.has(xml)) {
      this.added++;
      index.set(xml, list.children.length);
      list.attributes.count = list.children.push(entry);
    }
    return index.get(xml)!;
  }
}

export function colour(name: string, hex: string): XmlElement {
  return element(name, { rgb: `FF${hex}` });
}

function changesFont({ bold, italic, underline, font, font_color }: CellStyle): boolean {
  return (bold ?? italic ?? underline ?? font ?? font_color) !== undefined;
}

function withFont(font: XmlElement, style: CellStyle): XmlElement {
  const replace = (setting: XmlElement) => {
    removeChildren(font, setting.name);
    insertInOrder(font, setting, FONT_ORDER);
  };
  const switches = { b: style.bold, i: style.italic, u: style.underline };
  for (const [name, on] of Object.entries(switches)) {
    if (on) replace(element(name));
    else if (on === false) removeChildren(font, name);
  }
  if (style.font_color) replace(colour("color", style.font_color));
  if (style.font?.size) replace(element("sz", { val: style.font.size }));
  if (style.font?.name) {
    // A theme's font would win over the name.
    removeChildren(font, "scheme", "family");
    replace(element("name", { val: style.font.name }));
  }
  return font;
}

function borderOf({ border, ruleAbove }: Look): XmlElement {
  const drawn = border === "none" ? undefined : border;
  const sides = ["left", "right", "top", "bottom"].map((side) => {
    const style = drawn ?? (ruleAbove && side === "top" ? "thin" : undefined);
    return element(side, { style }, style && element("color", { auto: 1 }));
  });
  return element("border", {}, ...sides);
}
