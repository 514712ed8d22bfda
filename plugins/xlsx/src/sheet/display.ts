// How many characters Excel needs to show a value.
import { eastAsianWidth } from "get-east-asian-width";
import { formatKind } from "../number-formats.js";

export interface Display {
  widthOf(value: number): number;
  /** `extremes` when no value but zero can be wider than both the lowest and the highest. */
  readonly widest: "extremes" | "general" | "any";
}

/** General shows at most this many characters of a fraction, beside its sign. */
export const GENERAL_WIDTH = 11;

/** Its longest line's width, wide East Asian characters counting as two. */
export function textWidth(text: string): number {
  if (/^[ -\u02ff]*$/.test(text)) return text.length;
  let widest = 0;
  let width = 0;
  for (const character of text) {
    const code = character.codePointAt(0)!;
    if (character === "\n") width = 0;
    else if (code < 0x300) width += character === "\r" ? 0 : 1;
    else if (!/[\p{Mn}\p{Cf}]/u.test(character)) width += eastAsianWidth(code);
    widest = Math.max(widest, width);
  }
  return widest;
}

function generalWidth(value: number): number {
  const { length } = String(value);
  return Number.isInteger(value) && Math.abs(value) < 1e15
    ? length
    : Math.min(length, GENERAL_WIDTH + Number(value < 0));
}

let numfmt: Promise<typeof import("numfmt")> | undefined;

/** A code, the number of one built into Excel, or undefined for General. */
type Format = string | number | undefined;

const displays = new Map<Format, Promise<Display>>();

export function displayFor(format: Format): Promise<Display> {
  if (!displays.has(format)) displays.set(format, newDisplay(format));
  return displays.get(format)!;
}

async function newDisplay(format: Format): Promise<Display> {
  if (format === undefined || (typeof format === "string" && /general|text/.test(formatKind(format)))) {
    return { widthOf: generalWidth, widest: "general" };
  }
  // The default date formats are as wide as their codes, which spares most reports the library's load time.
  if (typeof format === "string" && /^(?:(?:yyyy|yy|mm|dd|hh|ss)(?:[-:/. ]|$))+$/.test(format)) {
    return { widthOf: () => format.length, widest: "extremes" };
  }
  const library = await (numfmt ??= import("numfmt"));
  const code = typeof format === "string" ? format : library.getFormatFromId(format) || "General";
  return {
    widthOf: (value) => textWidth(library.format(code, value, { throws: false })),
    widest: formatKind(code) !== "number" || /\.0*#|\/|\[[<>=]|general/i.test(code) ? "any" : "extremes",
  };
}
