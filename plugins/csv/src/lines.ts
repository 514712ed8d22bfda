import {
  bufferOf,
  type Column,
  copyBytes,
  DreError,
  dataViewOf,
  isNull,
  isNumberType,
  MAX_SCALAR_BYTES,
  type Speller,
  spellerFor,
  type Vector,
} from "@dre/core/plugin";
import { describeCell, type LineBuffer, type LineSource } from "@dre/text-files";
import { looksLikeFormula, mayHoldFormula } from "./guard.js";
import type { Options } from "./options.js";
import { put, Quoting } from "./quoting.js";

const LF = 0x0a;
const CR = 0x0d;
const APOSTROPHE = 0x27;
const POINT = 0x2e;
const COMMA = 0x2c;

const bytesOf = (text: string) => Uint8Array.from(Buffer.from(text));

/** Fails the output at a row of the current batch. */
type Refuse = (row: number) => never;

/** Turns batches into lines. It decides per column what a field needs, so most are written with no check at all. */
export class LineWriter {
  /** How many cells the formula guard has changed. */
  guarded = 0;
  private readonly quoting: Quoting;
  private readonly delimiter: Uint8Array;
  private readonly nullField: Uint8Array;
  /** `none` cannot write an awkward null marker. */
  private readonly refusesNull: boolean;

  constructor(private readonly options: Options) {
    this.quoting = new Quoting(options);
    this.delimiter = bytesOf(options.delimiter);
    const { quote, quoting, null: marker } = options;
    const awkward = quoting !== "all" && this.quoting.triggers.occursIn(bytesOf(marker));
    this.refusesNull = awkward && quoting === "none";
    this.nullField = bytesOf(awkward ? quote + marker.replaceAll(quote, () => quote + quote) + quote : marker);
  }

  write({ columns, batch, firstRow }: LineSource, lines: LineBuffer): void {
    const { length, vectors } = batch;
    lines.reserve(vectors.reduce((size, vector) => size + this.mostBytes(vector, length), 0));
    const fields = columns.map((column, index) =>
      this.fieldWriter(column, vectors[index]!, (row) => {
        const place = describeCell(firstRow + row, column.name);
        throw new DreError(`${place} has a delimiter, quote or line break, which \`quoting: none\` cannot hold.`, {
          hint: "Choose another `quoting` or `delimiter`, or replace the character in the SQL.",
        });
      }),
    );
    lines.length = this.writeRows(fields, length, lines.view, lines.length);
  }

  private writeRows(fields: readonly Speller[], length: number, out: DataView, start: number): number {
    const { delimiter } = this;
    const { quote } = this.quoting;
    const withCr = this.options.line_ending === "\r\n";
    const narrowDelimiter = delimiter.length === 1 ? delimiter[0]! : -1;
    const quotesBlankLines = this.options.quoting === "minimal";
    let at = start;
    for (let row = 0; row < length; row++) {
      const lineStart = at;
      at = fields[0]!(row, out, at);
      for (let index = 1; index < fields.length; index++) {
        if (narrowDelimiter >= 0) out.setUint8(at++, narrowDelimiter);
        else at = put(delimiter, out, at);
        at = fields[index]!(row, out, at);
      }
      // Readers skip a blank line.
      if (at === lineStart && quotesBlankLines) at = put(quote, out, put(quote, out, at));
      if (withCr) out.setUint8(at++, CR);
      out.setUint8(at++, LF);
    }
    return at;
  }

  /** Binary doubles as hexadecimal, and any byte may be a quote that is written twice. */
  private mostBytes({ data, offsets }: Vector, length: number): number {
    const perRow = this.nullField.length + 4 * this.quoting.quote.length + this.delimiter.length + 3;
    return length * perRow + 4 * (offsets ? data.length : length * MAX_SCALAR_BYTES);
  }

  private fieldWriter(column: Column, vector: Vector, refuse: Refuse): Speller {
    const isText = column.type.kind === "text" || column.type.kind === "json";
    const present = isText ? this.textWriter(column, vector, refuse) : this.scalarWriter(column, vector, refuse);
    if (!vector.validity) return present;
    const { nullField, refusesNull } = this;
    return (row, out, at) => {
      if (!isNull(vector, row)) return present(row, out, at);
      return refusesNull ? refuse(row) : put(nullField, out, at);
    };
  }

  private textWriter(column: Column, vector: Vector, refuse: Refuse): Speller {
    const { data } = vector;
    const offsets = vector.offsets!;
    const [text, words] = [bufferOf(data), dataViewOf(data)];
    const { quote, quotes, triggers } = this.quoting;
    const finish = this.finisher(column, refuse);
    const guards = this.options.formula_guard && mayHoldFormula(data, offsets);
    const always = this.quoting.isAlwaysQuoted(column.type);
    const mayTrigger = !always && triggers.occursIn(data);
    if (!guards && !always && !mayTrigger) {
      return (row, out, at) => copyBytes(words, offsets[row]!, offsets[row + 1]!, out, at);
    }
    const hasQuotes = (always || mayTrigger) && quotes.occursIn(data);
    const refuses = this.options.quoting === "none";
    return (row, out, at) => {
      const start = offsets[row]!;
      const end = offsets[row + 1]!;
      if (guards && looksLikeFormula(text, start, end)) {
        this.guarded++;
        const guarded = Buffer.concat([Uint8Array.of(APOSTROPHE), data.subarray(start, end)]);
        return finish(row, guarded, guarded.length, out, at);
      }
      if (!always && !(mayTrigger && triggers.occursBetween(data, start, end))) {
        return copyBytes(words, start, end, out, at);
      }
      if (refuses) return refuse(row);
      if (hasQuotes) return this.quoting.enclose(data, start, end, out, at);
      return put(quote, out, copyBytes(words, start, end, out, put(quote, out, at)));
    };
  }

  private scalarWriter(column: Column, vector: Vector, refuse: Refuse): Speller {
    const { type } = column;
    const withPoint = spellerFor(type, vector);
    const spell = this.options.decimal_mark === "," && isNumberType(type) ? withComma(withPoint) : withPoint;
    const { quote } = this.quoting;
    if (!this.quoting.canBeAwkward(type)) {
      if (!this.quoting.isAlwaysQuoted(type)) return spell;
      return (row, out, at) => put(quote, out, spell(row, out, put(quote, out, at)));
    }
    const finish = this.finisher(column, refuse);
    const scratch = new Uint8Array(vector.offsets ? 2 * vector.data.length : MAX_SCALAR_BYTES);
    const view = dataViewOf(scratch);
    return (row, out, at) => finish(row, scratch, spell(row, view, 0), out, at);
  }

  /** Writes a field from text of its own, quoting it when the mode asks for that. */
  private finisher({ type }: Column, refuse: Refuse) {
    const always = this.quoting.isAlwaysQuoted(type);
    return (row: number, text: Uint8Array, length: number, out: DataView, at: number): number => {
      if (always || this.quoting.triggers.occursBetween(text, 0, length)) {
        return this.options.quoting === "none" ? refuse(row) : this.quoting.enclose(text, 0, length, out, at);
      }
      for (let i = 0; i < length; i++) out.setUint8(at + i, text[i]!);
      return at + length;
    };
  }
}

function withComma(spell: Speller): Speller {
  return (row, out, start) => {
    const end = spell(row, out, start);
    for (let at = start; at < end; at++) if (out.getUint8(at) === POINT) out.setUint8(at, COMMA);
    return end;
  };
}
