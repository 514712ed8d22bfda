// Headers, totals and labels. There are few of them, so they are made as strings: all that follows the address.
import { DreError, dataViewOf } from "@dre/core/plugin";
import { escapeText } from "../xml.js";
import { NOT_SHARED, type SharedStrings } from "./shared-strings.js";
import { styleAttribute } from "./slot.js";
import { MAX_ESCAPED_BYTES, TEXT_TAG_BYTES, writeTextElement } from "./text.js";

/** In UTF-16 units. */
export const MAX_TEXT_LENGTH = 32_767;

export function tooLongError(place: string, length: number): DreError {
  return new DreError(`${place} has ${length} characters, and an Excel cell holds at most ${MAX_TEXT_LENGTH}.`, {
    hint: "Shorten the text in the query, or use another format.",
  });
}

export function textCell(text: string, format: number, strings: SharedStrings): string {
  const bytes = dataViewOf(Buffer.from(text));
  const index = strings.indexOf(bytes);
  if (index !== NOT_SHARED) return `${styleAttribute(format)} t="s"><v>${index}</v></c>`;
  const out = Buffer.allocUnsafe(bytes.byteLength * MAX_ESCAPED_BYTES + TEXT_TAG_BYTES);
  const xml = out.toString("utf8", 0, writeTextElement(dataViewOf(out), 0, bytes, 0, bytes.byteLength));
  return `${styleAttribute(format)} t="inlineStr"><is>${xml.replaceAll("\x7f", "&#127;")}</t></is></c>`;
}

export function formulaCell(formula: string, result: number | undefined, format: number): string {
  return `${styleAttribute(format)}><f>${escapeText(formula)}</f>${result === undefined ? "" : `<v>${result}</v>`}</c>`;
}

export function emptyCell(format: number): string {
  return `${styleAttribute(format)}/>`;
}
