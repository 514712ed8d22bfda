// Python's two ways to format: `'%05.1f' % x` and `'{:>8,.2f}'.format(x)`.
import { checkTextLength, fail } from "../errors.js";
import { Decimal } from "./decimal.js";
import {
  floatRepr,
  isFiniteNumber,
  isNegative,
  type Numeric,
  needNumber,
  negate,
  numericOf,
  toDecimal,
  withoutTrailingZeros,
} from "./numbers.js";
import { repr } from "./print.js";
import { charactersOf, isText, joinText, plain, type Text, TextBuilder } from "./text.js";
import { type CallArguments, type Context, isMapping, JinjaObject, mapText, Tuple, type Value } from "./value.js";

interface Spec {
  readonly fill: string;
  readonly align: string | undefined;
  readonly sign: string | undefined;
  readonly alternate: boolean;
  readonly width: number;
  readonly grouping: string | undefined;
  readonly precision: number | undefined;
  readonly type: string;
}

const MAX_PRECISION = 1000;
const RADIXES: Record<string, number> = { d: 10, n: 10, x: 16, X: 16, o: 8, b: 2 };

export function padded(text: Text, width: number, align: string, fill = " "): Text {
  checkTextLength(width);
  const room = Math.max(0, width - charactersOf(plain(text)).length);
  const before = align === "<" ? 0 : align === "^" ? room >> 1 : room;
  const out = new TextBuilder();
  for (const piece of [fill.repeat(before), text, fill.repeat(room - before)]) out.append(piece);
  return out.finish();
}

function exponential(value: Decimal, precision: number): [digits: string, exponent: number] {
  const exponent = value.unscaled === 0n ? 0 : String(value.unscaled).length - 1 - value.scale;
  const mantissa = new Decimal(value.unscaled, value.scale + exponent).round(precision);
  if (mantissa.truncated() < 10n) return [mantissa.toString(), exponent];
  return [new Decimal(mantissa.unscaled / 10n, precision).toString(), exponent + 1];
}

function fractionalDigits(value: Decimal, type: string, precision = 6): string {
  const withExponent = (digits: string, exponent: number) =>
    `${digits}e${exponent < 0 ? "-" : "+"}${String(Math.abs(exponent)).padStart(2, "0")}`;
  if (type === "f") return value.round(precision).toString();
  if (type === "e") return withExponent(...exponential(value, precision));
  const significant = Math.max(1, precision);
  const [digits, exponent] = exponential(value, significant - 1);
  if (exponent < -4 || exponent >= significant) return withExponent(withoutTrailingZeros(digits), exponent);
  return withoutTrailingZeros(value.round(significant - 1 - exponent).toString());
}

function unsignedDigits(size: Numeric, { type, precision }: Spec): string {
  const radix = RADIXES[type];
  if (radix) {
    return typeof size === "bigint" ? size.toString(radix) : fail(`The format "${type}" needs an integer.`);
  }
  if (!isFiniteNumber(size) || (type === "" && precision === undefined)) {
    return typeof size === "number" ? floatRepr(size) : size.toString();
  }
  if (!/^[eEfFgG%]?$/.test(type)) fail(`"${type}" is not a format for a number.`);
  const exact = typeof size === "number" ? Decimal.fromBinary(type === "%" ? size * 100 : size) : toDecimal(size);
  if (type !== "%") return fractionalDigits(exact, type.toLowerCase(), precision);
  const percent = typeof size === "number" ? exact : new Decimal(exact.unscaled * 100n, exact.scale);
  return `${fractionalDigits(percent, "f", precision)}%`;
}

function formatNumber(value: Numeric, spec: Spec): Text {
  if ((spec.precision ?? 0) > MAX_PRECISION) fail(`The precision passes the limit of ${MAX_PRECISION}.`);
  const negative = isNegative(value);
  let digits = unsignedDigits(negative ? negate(value) : value, spec);
  if (spec.grouping) digits = digits.replace(/^\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, spec.grouping!));
  const sign = negative ? "-" : (spec.sign?.replace("-", "") ?? "");
  const prefix = sign + (spec.alternate && /[xXob]/.test(spec.type) ? `0${spec.type}` : "");
  if (/[XEFG]/.test(spec.type)) digits = digits.toUpperCase();
  if (spec.align === "=") return prefix + plain(padded(digits, spec.width - prefix.length, ">", spec.fill));
  return padded(prefix + digits, spec.width, spec.align ?? ">", spec.fill);
}

function formatText(text: Text, spec: Spec): Text {
  const cut = (whole: string) => Array.from(whole).slice(0, spec.precision).join("");
  return padded(spec.precision === undefined ? text : mapText(text, cut), spec.width, spec.align ?? "<", spec.fill);
}

/** Replaces each match of `pattern` in a format string, keeping the marks of what goes in. */
function substitute(format: Text, pattern: RegExp, context: Context, fill: (match: RegExpExecArray) => Text): Text {
  const pieces: Text[] = [];
  let from = 0;
  for (const match of plain(format).matchAll(pattern)) {
    pieces.push(
      mapText(format, (text) => text.slice(from, match.index)),
      fill(match),
    );
    from = match.index + match[0].length;
  }
  return joinText([...pieces, mapText(format, (text) => text.slice(from))], context.escape);
}

export function percentFormat(format: Text, operand: Value, context: Context): Text {
  const values = operand instanceof Tuple ? operand.items : [operand];
  let used = 0;
  const pattern = /%(?:\(([^)]*)\))?([-+ #0]*)(\d*)(?:\.(\d+))?(.?)/gs;
  const result = substitute(format, pattern, context, ([, key, flags = "", width, precision, type = ""]) => {
    if (type === "%") return "%";
    const value = key === undefined ? values[used++] : operand instanceof JinjaObject ? operand.item?.(key) : undefined;
    if (value === undefined) return fail(`The format needs a value${key === undefined ? "" : ` named "${key}"`}.`);
    const zeros = flags.includes("0") && !/[-sr]/.test(flags + type);
    const spec: Spec = {
      fill: zeros ? "0" : " ",
      align: flags.includes("-") ? "<" : zeros ? "=" : ">",
      sign: ["+", " "].find((sign) => flags.includes(sign)),
      alternate: flags.includes("#"),
      width: Number(width),
      grouping: undefined,
      precision: precision === undefined ? undefined : Number(precision),
      type: type.replace(/[iu]/, "d"),
    };
    if (type === "s" || type === "r") return formatText(type === "s" ? context.text(value) : repr(value), spec);
    if (!/^[diuxXoeEfFgG]$/.test(type)) fail(`"%${type}" is not a format. Write %% for a percent sign.`);
    const number = needNumber(value, `The format "${type}"`);
    return formatNumber(spec.type === "d" ? toDecimal(number).truncated() : number, spec);
  });
  const takesKeys = Array.isArray(operand) || isMapping(operand);
  return used < values.length && !takesKeys ? fail("The format has fewer places than values.") : result;
}

const SPEC = /^(?:(.)?([<>=^]))?([-+ ])?(#)?(0)?(\d*)([,_])?(?:\.(\d+))?([a-zA-Z%]?)$/su;

function formatBySpec(value: Value, text: string, context: Context): Text {
  if (text === "") return context.text(value);
  const [, fill, align, sign, alternate, zeros, width, grouping, precision, type = ""] =
    SPEC.exec(text) ?? fail(`"${text}" is not a format specification.`);
  const isNumber = numericOf(value) !== undefined || (type !== "" && type !== "s");
  const spec: Spec = {
    fill: fill ?? (zeros ? "0" : " "),
    align: align ?? (zeros && isNumber ? "=" : undefined),
    sign,
    alternate: alternate !== undefined,
    width: Number(width),
    grouping,
    precision: precision === undefined ? undefined : Number(precision),
    type,
  };
  return isNumber
    ? formatNumber(needNumber(value, `The format "${type}"`), spec)
    : formatText(context.text(value), spec);
}

export function braceFormat(format: Text, { positional, named }: CallArguments, context: Context): Text {
  let next = 0;
  const pattern = /\{\{|\}\}|\{(\w*)(?:!([rs]))?(?::([^{}]*))?\}|[{}]/g;
  return substitute(format, pattern, context, ([whole, field, conversion, spec = ""]) => {
    if (field === undefined) return whole.length === 2 ? whole[0]! : fail(`The format has a stray ${whole}.`);
    const value = /^\d*$/.test(field) ? positional[field === "" ? next++ : Number(field)] : named.get(field);
    if (value === undefined) return fail(`The format needs a value for {${field}}.`);
    const converted = conversion === "r" ? repr(value) : conversion && !isText(value) ? context.text(value) : value;
    return formatBySpec(converted, spec, context);
  });
}
