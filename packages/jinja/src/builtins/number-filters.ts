import { fail } from "../errors.js";
import { Decimal } from "../values/decimal.js";
import {
  calculate,
  isFiniteNumber,
  isNegative,
  type Numeric,
  needNumber,
  negate,
  numericOf,
  toDecimal,
  toFloat,
} from "../values/numbers.js";
import { type Operation, operation } from "../values/objects.js";
import { isText, plain } from "../values/text.js";
import { integerArgument, isTruthy, stringArgument, type Value } from "../values/value.js";

const MAX_PLACES = 1000;
const PREFIXES: Record<number, RegExp> = { 2: /^0b/, 8: /^0o/, 16: /^0x/ };

function floatOf(value: Value): number | undefined {
  if (!isText(value)) {
    const number = numericOf(value);
    return number === undefined ? undefined : toFloat(number);
  }
  const text = plain(value)
    .trim()
    .replace(/(?<=\d)_(?=\d)/g, "");
  if (/^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text)) return Number(text);
  if (/^[+-]?inf(inity)?$/i.test(text)) return text.startsWith("-") ? -Infinity : Infinity;
  return /^[+-]?nan$/i.test(text) ? Number.NaN : undefined;
}

function parseInteger(text: string, base: number): bigint | undefined {
  const [, sign, body = ""] = /^([+-]?)([\da-z]+(?:_[\da-z]+)*)$/.exec(text.trim().toLowerCase()) ?? [];
  const digits = Array.from(body.replace(PREFIXES[base] ?? "", "").replaceAll("_", ""), (digit) =>
    Number.parseInt(digit, base),
  );
  if (digits.length === 0 || digits.length > MAX_PLACES || digits.some(Number.isNaN)) return undefined;
  const size = digits.reduce((total, digit) => total * BigInt(base) + BigInt(digit), 0n);
  return sign === "-" ? -size : size;
}

function truncated(number: Numeric | undefined): bigint | undefined {
  if (number === undefined || !isFiniteNumber(number)) return undefined;
  return typeof number === "number" ? BigInt(Math.trunc(number)) : toDecimal(number).truncated();
}

function rounded(number: Numeric, places: number, method: string): Numeric {
  if (Math.abs(places) > MAX_PLACES) fail(`round takes at most ${MAX_PLACES} places.`);
  if (!isFiniteNumber(number)) return number;
  if (method === "common") {
    if (typeof number === "number")
      return Math.abs(toFloat(Decimal.fromBinary(number).round(places))) * Math.sign(number);
    return number instanceof Decimal ? number.round(places) : toDecimal(number).round(places).truncated();
  }
  if (method !== "floor" && method !== "ceil") return fail("round's method must be common, ceil or floor.");
  if (!(number instanceof Decimal)) return (Math[method](toFloat(number) * 10 ** places) + 0) / 10 ** places;
  const step = Decimal.fromSpelling(Number(`1e${-places}`));
  const floored = (value: Numeric) => calculate("*", calculate("//", value, step), step);
  return method === "floor" ? floored(number) : negate(floored(negate(number)));
}

export const numberFilters: Record<string, Operation> = {
  abs: operation([], (value) => {
    const number = needNumber(value, "abs");
    return isNegative(number) ? negate(number) : number;
  }),
  bool: operation([], isTruthy),
  float: operation(["default?"], (value, [fallback = 0]) => floatOf(value) ?? fallback),
  int: operation(["default?", "base?"], (value, [fallback = 0n, base = 10n]) => {
    if (!isText(value)) return truncated(numericOf(value)) ?? fallback;
    return parseInteger(plain(value), integerArgument(base, "base")) ?? truncated(floatOf(value)) ?? fallback;
  }),
  round: operation(["precision?", "method?"], (value, [places = 0n, method = "common"]) =>
    rounded(needNumber(value, "round"), integerArgument(places, "precision"), stringArgument(method, "method")),
  ),
  filesizeformat: operation(["binary?"], (value, [binary = false]) => {
    const bytes = floatOf(value) ?? toFloat(needNumber(value, "filesizeformat"));
    const base = isTruthy(binary) ? 1024 : 1000;
    if (bytes < base) return bytes === 1 ? "1 Byte" : `${Math.trunc(bytes)} Bytes`;
    let power = 1;
    while (power < 8 && bytes >= base ** (power + 1)) power++;
    const unit = base === 1024 ? `${"KMGTPEZY"[power - 1]}iB` : `${"kMGTPEZY"[power - 1]}B`;
    return `${Decimal.fromBinary(bytes / base ** power)
      .round(1)
      .toString()} ${unit}`;
  }),
};
