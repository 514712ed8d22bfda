// Built in, so that a number looks the same on every machine.

export interface Locale {
  readonly group: string;
  readonly decimal: string;
  /** What follows a percentage's digits. */
  readonly percent: string;
  /** `¤` is the symbol and `#` the number. */
  readonly currency: string;
}

export const NO_BREAK_SPACE = "\u00a0";

const AFTER = `#${NO_BREAK_SPACE}¤`;
const BEFORE = `¤${NO_BREAK_SPACE}#`;
const SPACED = `${NO_BREAK_SPACE}%`;

const conventions: readonly (readonly [
  tags: string,
  group: string,
  decimal: string,
  percent: string,
  currency: string,
])[] = [
  ["en ja zh ko es-mx es-us", ",", ".", "%", "¤#"],
  ["de es da", ".", ",", SPACED, AFTER],
  ["it", ".", ",", "%", AFTER],
  ["nl pt-br", ".", ",", "%", BEFORE],
  ["fr sv nb no fi cs", NO_BREAK_SPACE, ",", SPACED, AFTER],
  ["pt pl fr-ch", NO_BREAK_SPACE, ",", "%", AFTER],
  ["de-ch it-ch", "'", ".", "%", BEFORE],
];

const locales = new Map(
  conventions.flatMap(([tags, group, decimal, percent, currency]) =>
    tags.split(" ").map((tag): [string, Locale] => [tag, { group, decimal, percent, currency }]),
  ),
);

export const languages = [...locales.keys()].filter((tag) => !tag.includes("-")).sort();

/** A region without conventions of its own takes its language's. */
export function localeOf(tag: string): Locale | undefined {
  const normal = tag.toLowerCase().replaceAll("_", "-");
  return locales.get(normal) ?? locales.get(normal.split("-")[0]!);
}

export const currencySymbols = new Map(
  Object.entries({
    EUR: "€",
    USD: "$",
    GBP: "£",
    JPY: "¥",
    CNY: "CN¥",
    INR: "₹",
    KRW: "₩",
    AUD: "A$",
    CAD: "CA$",
    NZD: "NZ$",
    HKD: "HK$",
    SGD: "S$",
    MXN: "MX$",
    BRL: "R$",
    SEK: "kr",
    NOK: "kr",
    DKK: "kr",
    PLN: "zł",
    CZK: "Kč",
    ILS: "₪",
  }),
);
