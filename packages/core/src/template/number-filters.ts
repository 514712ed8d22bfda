import {
  Decimal,
  fail,
  integerArgument,
  isText,
  type Operation,
  operation,
  plain,
  stringArgument,
  type Value,
} from "@dre/jinja";
import { decimalToText, type Decimal as Exact, parseDecimal, roundDecimal } from "../data/decimal.js";
import { currencySymbols, type Locale, NO_BREAK_SPACE } from "./locales.js";

const MINUS_SIGN = "\u2212";
const MAX_DECIMALS = 100;
const COMPACT_UNITS = ["", "K", "M", "B", "T"];

/** A float counts by its decimal spelling, so 2.675 rounds up. */
export function exactOf(value: Value): Exact | undefined {
  if (value instanceof Decimal) return value;
  if (isText(value)) return parseDecimal(plain(value).trim());
  return typeof value === "bigint" || typeof value === "number" ? parseDecimal(String(value)) : undefined;
}

function timesTenTo({ unscaled, scale }: Exact, power: number): Exact {
  return power > 0 ? { unscaled: unscaled * 10n ** BigInt(power), scale } : { unscaled, scale: scale - power };
}

/** The rounded number's sign, and its digits without it. */
function spell(number: Exact, decimals: number, locale: Locale): [sign: "" | "-", digits: string] {
  const text = decimalToText(roundDecimal(number, decimals));
  const [whole = "", fraction] = text.replace("-", "").split(".");
  const grouped = whole.replace(/\B(?=(\d{3})+$)/g, locale.group);
  return [text.startsWith("-") ? "-" : "", fraction === undefined ? grouped : grouped + locale.decimal + fraction];
}

export function formatNumber(number: Exact, decimals: number, locale: Locale): string {
  return spell(number, decimals, locale).join("");
}

function withSign(text: string): string {
  if (/^[-\u2212]/.test(text)) return MINUS_SIGN + text.slice(1);
  return /[1-9]/.test(text) && !text.startsWith("+") ? `+${text}` : text;
}

function compact(number: Exact, decimals: number, locale: Locale): string {
  const reachesThousand = (unit: number) => {
    const { unscaled } = roundDecimal(timesTenTo(number, -3 * unit), decimals);
    return (unscaled < 0n ? -unscaled : unscaled) >= 10n ** BigInt(3 + decimals);
  };
  let unit = 0;
  while (unit < COMPACT_UNITS.length - 1 && reachesThousand(unit)) unit++;
  const text = decimalToText(roundDecimal(timesTenTo(number, -3 * unit), decimals));
  return text.replace(/\.0+$/, "").replace(".", locale.decimal) + COMPACT_UNITS[unit];
}

function currency(number: Exact, code: string, decimals: number, locale: Locale): string {
  if (!/^[A-Za-z]{3}$/.test(code)) fail(`The filter currency needs an ISO 4217 code such as EUR, not "${code}".`);
  const symbol = currencySymbols.get(code.toUpperCase()) ?? code.toUpperCase();
  const [sign, digits] = spell(number, decimals, locale);
  const gap = locale.currency === "¤#" && /\p{L}$/u.test(symbol) ? NO_BREAK_SPACE : "";
  return sign + locale.currency.replace(/[¤#]/g, (part) => (part === "#" ? digits : symbol + gap));
}

export function numberFilters(locale: Locale): Record<string, Operation> {
  const apply = (name: string, value: Value, places: Value, format: (number: Exact, decimals: number) => string) => {
    if (value === null) return "";
    const decimals = integerArgument(places, "decimals");
    if (decimals < 0 || decimals > MAX_DECIMALS) fail(`The filter ${name} takes 0 to ${MAX_DECIMALS} decimals.`);
    return format(
      exactOf(value) ?? fail(`The filter ${name} needs a finite number, or text that holds one.`),
      decimals,
    );
  };
  return {
    number: operation(["decimals?"], (value, [places = 0n]) =>
      apply("number", value, places, (number, decimals) => formatNumber(number, decimals, locale)),
    ),
    percent: operation(["decimals?"], (value, [places = 1n]) =>
      apply(
        "percent",
        value,
        places,
        (number, decimals) => formatNumber(timesTenTo(number, 2), decimals, locale) + locale.percent,
      ),
    ),
    signed: operation(["decimals?"], (value, [places]) => {
      // Text that another filter made, such as 1.500 in German, must not be read again as a number.
      if (isText(value) && places === undefined && /^$|\d/.test(plain(value))) return withSign(plain(value).trim());
      return apply("signed", value, places ?? 0n, (number, decimals) =>
        withSign(formatNumber(number, decimals, locale)),
      );
    }),
    currency: operation(["code", "decimals?"], (value, [code, places = 0n]) =>
      apply("currency", value, places, (number, decimals) =>
        currency(number, stringArgument(code, "The currency"), decimals, locale),
      ),
    ),
    compact: operation(["decimals?"], (value, [places = 1n]) =>
      apply("compact", value, places, (number, decimals) => compact(number, decimals, locale)),
    ),
  };
}
