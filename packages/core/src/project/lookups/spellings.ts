// The ways in which people and spreadsheets write numbers, dates and booleans.
import { isRealDate } from "../../data/calendar.js";
import { monthNames } from "../../data/strftime.js";

/** A text's meaning under each convention that it fits. One that fits several with different meanings is ambiguous. */
export type Readings = Map<string, string>;

export function numberReadings(cell: string): Readings {
  let text = cell
    .replace(/\p{Sc}/gu, "")
    .replace(/[\u2212\u2013]/g, "-")
    .trim();
  const isNegative = /^\(.*\)$|^-|-$/.test(text);
  text = text.replace(/^\((.*)\)$|^[-+](.*)$|^(.*)-$/, "$1$2$3").trim();
  const readings: Readings = new Map();
  for (const [mark, other] of [
    [".", ","],
    [",", "."],
  ] as const) {
    const pattern = `^(\\d*|[1-9]\\d{0,2}([${other}\\s'’_])(?:\\d{2,3}\\2)*\\d{3})(?:[${mark}](\\d*))?([eE][+-]?\\d+)?$`;
    const [, whole, , fraction = "", exponent = ""] = (numberPatterns[mark] ??= new RegExp(pattern)).exec(text) ?? [];
    if (whole || fraction)
      readings.set(
        mark,
        `${isNegative ? "-" : ""}${whole?.replace(/\D/g, "") || 0}${fraction && "."}${fraction}${exponent}`,
      );
  }
  return readings;
}

const numberPatterns: Record<string, RegExp> = {};

function isoDate(year: string, month: string, day: string): string | undefined {
  const named =
    monthNames.findIndex((name) => month.length >= 3 && name.toLowerCase().startsWith(month.toLowerCase())) + 1;
  const monthNumber = named || Number(month);
  if (!isRealDate(Number(year), monthNumber, Number(day))) return undefined;
  return `${year}-${String(monthNumber).padStart(2, "0")}-${day.padStart(2, "0")}`;
}

const MIDNIGHT = /[ T](0?0:00(:00(\.0+)?)?(Z|\+00:?00)?|12:00(:00)? ?AM)$/i;

export const DAY_FIRST = "%d/%m/%Y";
const MONTH_FIRST = "%m/%d/%Y";

export function dateReadings(cell: string): Readings {
  const text = cell
    .replace(MIDNIGHT, "")
    .replace(/^(mon|tue|wed|thu|fri|sat|sun)[a-z]*,? /i, "")
    .replace(/^(\d{4})(\d\d)(\d\d)$/, "$1-$2-$3");
  const [a = "", b = "", c = "", ...rest] = text
    .replace(/(?<=\d)(st|nd|rd|th)\b/i, "")
    .split(/[-/.,\s]+/)
    .filter(Boolean);
  const isYear = (part: string) => /^\d{4}$/.test(part);
  if (rest.length > 0 || (!isYear(a) && !isYear(c))) return new Map();
  const [dayFirst, monthFirst] = isYear(a)
    ? [isoDate(a, b, c), isoDate(a, b, c)]
    : [isoDate(c, b, a), isoDate(c, a, b)];
  // A month written in words says nothing about the order in other cells.
  const spelt = /[a-z]/i.test(text) ? (dayFirst ?? monthFirst) : undefined;
  const readings = [
    [DAY_FIRST, spelt ?? dayFirst],
    [MONTH_FIRST, spelt ?? monthFirst],
  ];
  return new Map(readings.filter((reading): reading is [string, string] => reading[1] !== undefined));
}

const FORMAT_PARTS: Record<string, string> = {
  Y: "(?<year>\\d{4})",
  y: "(?<shortYear>\\d\\d)",
  m: "(?<month>\\d\\d?)",
  b: "(?<month>[a-z]+)",
  B: "(?<month>[a-z]+)",
  d: "(?<day>\\d\\d?)",
  e: " ?(?<day>\\d\\d?)",
};

/** Reads dates by a strftime pattern, or one written as DD/MM/YYYY. Undefined for a pattern that is neither. */
export function dateReader(format: string): ((cell: string) => string | undefined) | undefined {
  const words: Record<string, string> = {
    yyyy: "%Y",
    yy: "%y",
    mmmm: "%B",
    mmm: "%b",
    mm: "%m",
    m: "%m",
    dd: "%d",
    d: "%d",
  };
  const pattern = format.includes("%")
    ? format
    : format.toLowerCase().replace(/y+|m+|d+/g, (word) => words[word] ?? "%?");
  const codes = Array.from(pattern.matchAll(/%-?(.)/g), ([, code = ""]) =>
    FORMAT_PARTS[code]?.match(/<(?:short)?(\w)/i)?.[1]?.toLowerCase(),
  );
  if (codes.length !== 3 || !["y", "m", "d"].every((part) => codes.includes(part))) return undefined;
  const source = pattern.replace(/%-?(.)|[^%]/g, (literal, code?: string) =>
    code ? FORMAT_PARTS[code]! : literal.replace(/\W/, "\\$&"),
  );
  const expression = new RegExp(`^${source}$`, "i");
  return (cell) => {
    const { year, shortYear, month, day } = expression.exec(cell.replace(MIDNIGHT, ""))?.groups ?? {};
    // POSIX's rule: 69 to 99 are in the 1900s.
    return month && day ? isoDate(year ?? `${Number(shortYear) < 69 ? 20 : 19}${shortYear}`, month, day) : undefined;
  };
}

export function booleanOf(cell: string): boolean | undefined {
  if (/^(true|t|yes|y|on|1|wahr|vrai|verdadero|ja|oui)$/i.test(cell)) return true;
  return /^(false|f|no|n|off|0|falsch|faux|falso|nein|non)$/i.test(cell) ? false : undefined;
}

/** In a typed column only: in a text column these are text. */
export function meansNull(cell: string): boolean {
  return /^(|null|none|n\/?a|\\N)$/i.test(cell);
}
