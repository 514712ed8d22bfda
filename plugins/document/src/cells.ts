// Shows values in Excel's format codes.
import {
  type Column,
  type DataType,
  floatText,
  isNumberType,
  parseDate,
  parseDecimal,
  parseTime,
  parseTimestamp,
  type RunInfo,
  SECONDS_PER_DAY,
  type Value,
  zoneOffset,
} from "@dre/core/plugin";
import { format, getFormatInfo } from "numfmt";

const SERIAL_OF_1970 = 25_569;
/** The digits that a float always keeps. */
const EXACT_DIGITS = 15;

function show(code: string, value: number | string, locale: string): string {
  return format(code, value, { locale, leap1900: false, nbsp: false });
}

export function formatDate(wallSeconds: number, code: string, locale: string): string {
  // Rounding 23:59:59.9 would move it to the next day.
  const seconds = /s[.,]0/i.test(code) ? wallSeconds : Math.floor(wallSeconds);
  return show(code, seconds / SECONDS_PER_DAY + SERIAL_OF_1970, locale);
}

/** As csv spells it. */
function plainText(type: DataType, value: Exclude<Value, null>): string {
  if (value instanceof Uint8Array) return Buffer.from(value).toString("hex");
  return type.kind === "float" ? floatText(Number(value)) : String(value);
}

/** A number that the code would show with more digits than a float holds keeps its plain spelling. */
function formatExact(text: string, code: string, locale: string): string {
  const exact = parseDecimal(text);
  if (!exact) return text;
  const digits = String(exact.unscaled).replace("-", "");
  const { maxDecimals, scale } = getFormatInfo(code);
  const shownDigits = digits.length - exact.scale + maxDecimals + Math.round(Math.log10(scale));
  if (digits.replace(/0+$/, "").length > EXACT_DIGITS && shownDigits >= EXACT_DIGITS) return text;
  // Digits that are cut off, unlike rounded ones, cannot tip the rounding that the code does next.
  const cut = Math.max(0, digits.length - EXACT_DIGITS);
  return show(code, Number(`${exact.unscaled / 10n ** BigInt(cut)}e${cut - exact.scale}`), locale);
}

export function formatCell(
  { type }: Column,
  value: Value,
  code: string | undefined,
  { locale, timezone }: RunInfo,
): string {
  if (value === null) return "";
  const text = plainText(type, value);
  if (code === undefined || /^general$/i.test(code) || code === "@") return text;
  if (type.kind === "float") return Number.isFinite(value) ? show(code, Number(value), locale) : text;
  if (isNumberType(type)) return formatExact(text, code, locale);
  switch (type.kind) {
    case "date":
      return formatDate(parseDate(text)! * SECONDS_PER_DAY, code, locale);
    case "time": {
      const { seconds, nanos } = parseTime(text)!;
      return formatDate(seconds + nanos / 1e9 - SERIAL_OF_1970 * SECONDS_PER_DAY, code, locale);
    }
    case "timestamp": {
      const { seconds, nanos, offset } = parseTimestamp(text)!;
      const wall = offset === undefined ? seconds : seconds - offset + zoneOffset(timezone)(seconds - offset);
      return formatDate(wall + Math.floor(nanos / 1e6) / 1e3, code, locale);
    }
    default:
      return type.kind === "text" ? show(code, text, locale) : text;
  }
}
