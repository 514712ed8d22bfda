// Applies a lookup's declared types. A spelling is accepted when the column leaves it only one meaning.
import { type Column, type DataType, types } from "../../data/batch.js";
import type { Value } from "../../data/builder.js";
import { decimalToText, parseDecimal, roundDecimal } from "../../data/decimal.js";
import type { Row } from "../../data/rows.js";
import { suggestion } from "../../errors/nearest.js";
import type { LookupConfig, LookupType } from "./config.js";
import { type Grid, invalidLookup, looseName, setting, textOf } from "./grid.js";
import {
  booleanOf,
  DAY_FIRST,
  dateReader,
  dateReadings,
  meansNull,
  numberReadings,
  type Readings,
} from "./spellings.js";

export interface LookupTable {
  readonly columns: readonly Column[];
  readonly rows: readonly Row[];
}

const MAX_PRECISION = 38;
const MAX_REMEMBERED = 16_384;

class ColumnReader {
  private readonly texts: (string | null)[];

  constructor(
    private readonly grid: Grid,
    private readonly index: number,
    private readonly config: LookupConfig,
  ) {
    this.texts = grid.lines
      .map(({ cells }) => textOf(cells[index]).trim())
      .map((text) => (meansNull(text) ? null : text));
  }

  private refuse(row: number, problem: string, hint?: string): never {
    const { file, names, lines } = this.grid;
    const { number } = lines[row]!;
    throw invalidLookup(
      `Row ${number}, column "${names[this.index]}": "${this.texts[row]}" ${problem}.`,
      file,
      number,
      hint,
    );
  }

  private isTyped(row: number): boolean {
    return typeof this.grid.lines[row]!.cells[this.index] !== "string";
  }

  private each<T>(
    convert: (text: string, row: number) => T | undefined,
    wanted: string,
    hintFor?: (text: string) => string | undefined,
  ): (T | null)[] {
    // Dates, rates and flags repeat down a column, and trying every spelling is slow.
    const known = new Map<string, T>();
    return this.texts.map((text, row) => {
      if (text === null) return null;
      const key = this.isTyped(row) ? `\0${text}` : text;
      const value = known.get(key) ?? convert(text, row) ?? this.refuse(row, `is not ${wanted}`, hintFor?.(text));
      if (known.size < MAX_REMEMBERED) known.set(key, value);
      return value;
    });
  }

  /** The cells that fit only one convention decide it for the others. */
  private settle(readings: readonly (Readings | null)[], key: string): (string | null)[] {
    const evidence = new Set(readings.flatMap((reading) => (reading?.size === 1 ? [...reading.keys()] : [])));
    const convention = evidence.size === 1 ? [...evidence][0] : undefined;
    return readings.map((reading, row) => {
      const meanings = [...new Set(reading?.values())];
      if (meanings.length <= 1) return meanings[0] ?? null;
      return (
        reading!.get(convention!) ?? this.refuse(row, `could be ${meanings.join(" or ")}`, setting(this.grid.file, key))
      );
    });
  }

  numbers(wanted: string, fits: (number: string) => boolean): (string | null)[] {
    const { decimal_mark: mark } = this.config;
    const pointsAreDecimal =
      !this.grid.isContinental && mark === undefined && !this.texts.some((text) => text?.includes(","));
    const key = 'decimal_mark: "," (or ".")';
    const hintFor = (text: string) =>
      [...numberReadings(text).values()].some(fits) ? setting(this.grid.file, key) : undefined;
    const readings = this.each(
      (text, row) => {
        const all = this.isTyped(row)
          ? [[".", text] as const, [",", text] as const]
          : [...numberReadings(text)].filter(([own]) => (mark ?? own) === own);
        // A lone point in a comma-separated file is a decimal point, even where that does not suit the type.
        const isPlain = pointsAreDecimal && text.split(".").length === 2;
        const fitting = all.filter(([own, number]) => fits(number) && (!isPlain || own === "."));
        return fitting.length > 0 ? new Map(fitting) : undefined;
      },
      wanted,
      hintFor,
    );
    return this.settle(readings, key);
  }

  dates(): (string | null)[] {
    const { file } = this.grid;
    const { date_format: format } = this.config;
    const hintFor = (text: string) =>
      /^\d{5}$/.test(text)
        ? "It looks like a spreadsheet's count of days. Format the column as dates there, and save again."
        : setting(file, `date_format: "${DAY_FIRST}" (or whichever fits)`);
    const read = (text: string) => {
      const readings = dateReadings(text);
      return readings.size > 0 ? readings : undefined;
    };
    if (format === undefined)
      return this.settle(this.each(read, "a date", hintFor), `date_format: "${DAY_FIRST}" (or "%m/%d/%Y")`);
    const byFormat = dateReader(format);
    if (!byFormat) throw invalidLookup(`\`date_format\` needs a day, a month and a year, as in ${DAY_FIRST}.`, file);
    return this.each(
      (text) => byFormat(text) ?? (/^\d{4}-/.test(text) ? read(text)?.get(DAY_FIRST) : undefined),
      `a date written ${format}`,
    );
  }

  booleans(): (boolean | null)[] {
    return this.each(booleanOf, "true or false");
  }
}

function wholeNumber(text: string): bigint | undefined {
  // An exponent is what a spreadsheet leaves of a long id, with its last digits lost.
  const whole = /^(-?\d+)(\.0*)?$/.exec(text)?.[1];
  return whole !== undefined && BigInt.asIntN(64, BigInt(whole)) === BigInt(whole) ? BigInt(whole) : undefined;
}

function decimalColumn(texts: readonly (string | null)[], grid: Grid): [DataType, Value[]] {
  const decimals = texts.map((text) => (text === null ? null : parseDecimal(text)!));
  const scale = decimals.reduce((most, decimal) => Math.max(most, decimal?.scale ?? 0), 0);
  const values = decimals.map((decimal) => decimal && decimalToText(roundDecimal(decimal, scale)));
  const digits = values.reduce((most, value) => Math.max(most, value?.replace(/^-?0?|\./g, "").length ?? 0), scale);
  if (digits > MAX_PRECISION)
    throw invalidLookup(`A decimal column needs ${digits} digits, and the most is ${MAX_PRECISION}.`, grid.file);
  return [{ kind: "decimal", precision: digits <= 18 ? 18 : MAX_PRECISION, scale }, values];
}

function typedColumn(type: LookupType, grid: Grid, index: number, config: LookupConfig): [DataType, Value[]] {
  if (type === "string") return [types.text, grid.lines.map(({ cells }) => textOf(cells[index]) || null)];
  const reader = new ColumnReader(grid, index, config);
  const isNumber = (text: string) => parseDecimal(text) !== undefined && Number.isFinite(Number(text));
  switch (type) {
    case "boolean":
      return [types.boolean, reader.booleans()];
    case "date":
      return [types.date, reader.dates()];
    case "integer":
      return [
        types.int64,
        reader
          .numbers("a whole number", (text) => wholeNumber(text) !== undefined)
          .map((text) => text && wholeNumber(text)!),
      ];
    case "number":
      return [types.float64, reader.numbers("a number", isNumber).map((text) => text && Number(text))];
    case "decimal":
      return decimalColumn(reader.numbers("a number", isNumber), grid);
  }
}

export function typeGrid(grid: Grid, config: LookupConfig, configFile: string): LookupTable {
  const declared = Object.keys(config.columns);
  const found = grid.names.length === 0 ? declared : grid.names;
  if (found.length === 0) throw invalidLookup("A lookup with no rows needs `columns`.", grid.file);
  // A declared column keeps its declared spelling, however the header writes it.
  const names = found.map((name) =>
    declared.includes(name)
      ? name
      : (declared.find((one) => !found.includes(one) && looseName(one) === looseName(name)) ?? name),
  );
  const repeated = names.find(
    (name, index) => names.findIndex((other) => other.toLowerCase() === name.toLowerCase()) < index,
  );
  if (repeated !== undefined) throw invalidLookup(`The column "${repeated}" appears twice.`, grid.file);
  const absent = declared.find((name) => !names.includes(name));
  if (absent !== undefined)
    throw invalidLookup(
      `\`columns\` lists "${absent}", which ${grid.file} does not have.`,
      configFile,
      undefined,
      suggestion(absent, names, "It has") +
        (/\.xlsx$/i.test(grid.file) ? ` For another sheet: ${setting(grid.file, "sheet")}` : ""),
    );

  const typed = names.map((name, index) =>
    typedColumn(declared.includes(name) ? config.columns[name]! : "string", grid, index, config),
  );
  return {
    columns: names.map((name, index) => ({ name, type: typed[index]![0] })),
    rows: grid.lines.map((_, row) => typed.map(([, values]) => values[row] ?? null)),
  };
}
