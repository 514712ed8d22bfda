import { columnLetters } from "../addresses.js";
import type { RowFormula } from "../formulas/placeholders.js";
import { escapeText } from "../xml.js";
import { BOOLEAN, type ColumnCells, TEXT } from "./column-cells.js";
import { type Snippet, snippet } from "./snippet.js";

/** The cell formats of one column in one row: numbers that had to become text go without their number format. */
export interface CellFormats {
  readonly value: number;
  readonly text: number;
}

/** What follows a cell's address, for each thing that it may hold. */
interface Tags {
  /** Has no length where an empty cell need not be written. */
  readonly empty: Snippet;
  readonly number: Snippet;
  readonly boolean: Snippet;
  readonly shared: Snippet;
  readonly inline: Snippet;
  /** By the kind of the stored result. */
  readonly formula: readonly Snippet[];
}

/** A RowFormula as XML, from its `<f>` on. */
export interface SlotFormula {
  readonly texts: readonly Snippet[];
  readonly rowOffsets: readonly number[];
}

/** One column of a run of rows, with its XML prepared. */
export interface Slot {
  readonly column: number;
  readonly open: Snippet;
  readonly cells: ColumnCells | undefined;
  /** Where its table is in the current batch. */
  readonly cursor: { readonly row: number };
  readonly oddTags: Tags;
  readonly evenTags: Tags;
  readonly formula: SlotFormula | undefined;
  /** Turns a SCALED cell's value into its digits. */
  readonly unscaler: number;
  /** The most that a cell takes, apart from its value. */
  readonly tagBytes: number;
}

export interface SlotSpec {
  readonly column: number;
  /** Absent for cells that hold no values. */
  readonly cells?: ColumnCells;
  readonly cursor?: { readonly row: number };
  readonly formats: CellFormats;
  /** For the sheet's even rows, where they differ. */
  readonly evenFormats?: CellFormats;
  readonly formula?: RowFormula | undefined;
  /** Whether an empty cell is written, to show its formatting. */
  readonly keepEmpty: boolean;
}

const CELL_TAG_BYTES = 128;
const ROW_NUMBER_BYTES = 8;
const NO_CURSOR = { row: 0 };
/** By column, made once. */
const openings: Snippet[] = [];

export function slotFor({ column, cells, cursor, formats, evenFormats, formula, keepEmpty }: SlotSpec): Slot {
  const oddTags = tagsFor(formats, keepEmpty);
  const prepared = formula && prepare(formula, column);
  return {
    column,
    open: (openings[column] ??= snippet(`<c r="${columnLetters(column)}`)),
    cells,
    cursor: cursor ?? NO_CURSOR,
    oddTags,
    evenTags: evenFormats ? tagsFor(evenFormats, keepEmpty) : oddTags,
    formula: prepared,
    unscaler: 10 ** (cells?.scale ?? 0),
    tagBytes: (prepared?.texts ?? []).reduce((bytes, text) => bytes + text.length + ROW_NUMBER_BYTES, CELL_TAG_BYTES),
  };
}

function prepare({ texts, rowOffsets, isArray }: RowFormula, column: number): SlotFormula {
  const [first, ...others] = texts.map(escapeText);
  const opening = isArray ? [`<f t="array" ref="${columnLetters(column)}`, `">${first}`] : [`<f>${first}`];
  return { texts: [...opening, ...others].map(snippet), rowOffsets: isArray ? [0, ...rowOffsets] : rowOffsets };
}

/** A cell that is already XML. `rest` is all that follows its address. */
export function fixedSlot(column: number, rest: string): Slot {
  const slot = slotFor({ column, formats: { value: 0, text: 0 }, keepEmpty: false });
  const tags = { ...slot.oddTags, empty: snippet(rest) };
  return { ...slot, oddTags: tags, evenTags: tags, tagBytes: CELL_TAG_BYTES + tags.empty.length };
}

const MAX_KNOWN_TAGS = 1024;
/** Columns and workbooks use the same few format numbers over and over. */
const knownTags = new Map<string, Tags>();

function tagsFor({ value, text }: CellFormats, keepEmpty: boolean): Tags {
  const key = `${value} ${text} ${keepEmpty}`;
  let tags = knownTags.get(key);
  if (tags) return tags;
  const [s, textS] = [styleAttribute(value), styleAttribute(text)];
  const resultTypes: Record<number, string> = { [BOOLEAN]: ' t="b"', [TEXT]: ' t="str"' };
  tags = {
    empty: snippet(keepEmpty && s ? `${s}/>` : ""),
    number: snippet(`${s}><v>`),
    boolean: snippet(`${s} t="b"><v>`),
    shared: snippet(`${textS} t="s"><v>`),
    inline: snippet(`${textS} t="inlineStr"><is>`),
    formula: Array.from({ length: TEXT + 1 }, (_, kind) => snippet(`${s}${resultTypes[kind] ?? ""}>`)),
  };
  if (knownTags.size < MAX_KNOWN_TAGS) knownTags.set(key, tags);
  return tags;
}

export function styleAttribute(format: number): string {
  return format === 0 ? "" : ` s="${format}"`;
}
