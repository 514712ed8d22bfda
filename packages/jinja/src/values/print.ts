import { fail, limits } from "../errors.js";
import { Decimal } from "./decimal.js";
import { floatRepr } from "./numbers.js";
import { isText, MarkedText, plain, type Text, TextBuilder } from "./text.js";
import { defined, describe, JinjaObject, Tuple, Undefined, type Value } from "./value.js";

const ESCAPES: Record<string, string> = { "\n": "\\n", "\r": "\\r", "\t": "\\t", "\\": "\\\\", "'": "\\'" };

function quoted(text: string): string {
  const quote = text.includes("'") && !text.includes('"') ? '"' : "'";
  const body = text.replace(quote === "'" ? /[\\'\0-\x1f\x7f-\xa0]/g : /[\\\0-\x1f\x7f-\xa0]/g, (character) => {
    return ESCAPES[character] ?? `\\x${character.charCodeAt(0).toString(16).padStart(2, "0")}`;
  });
  return `${quote}${body}${quote}`;
}

export function checkDepth(depth: number): void {
  if (depth > limits.depth) fail(`The value holds itself, or nests past the limit of ${limits.depth} levels.`);
}

function appendRepr(out: TextBuilder, value: Value, depth: number): void {
  checkDepth(depth);
  const appendAll = <T>(open: string, items: readonly T[], close: string, appendItem: (item: T) => void) => {
    out.append(open);
    items.forEach((item, index) => {
      if (index > 0) out.append(", ");
      appendItem(item);
    });
    out.append(close);
  };
  const appendValue = (item: Value) => appendRepr(out, item, depth + 1);
  if (isText(value)) {
    const text = quoted(plain(value));
    const isData = value instanceof MarkedText && value.spans.length > 0;
    out.append(isData ? new MarkedText(text, false, [{ start: 1, end: text.length - 1 }]) : text);
  } else if (Array.isArray(value)) appendAll("[", value, "]", appendValue);
  else if (value instanceof Tuple) appendAll("(", value.items, value.items.length === 1 ? ",)" : ")", appendValue);
  else if (value instanceof JinjaObject && value.entries && !value.print) {
    appendAll("{", value.entries(), "}", ([key, item]) => {
      appendValue(key);
      out.append(": ");
      appendValue(item);
    });
  } else out.append(value === null ? "None" : scalarText(value));
}

/** Python's notation: `['x', 2]`. */
export function repr(value: Value): Text {
  const out = new TextBuilder();
  appendRepr(out, value, 0);
  return out.finish();
}

export function scalarText(value: Value): string {
  if (typeof value === "boolean") return value ? "True" : "False";
  if (typeof value === "number") return floatRepr(value);
  if (typeof value === "bigint" || value instanceof Decimal) return value.toString();
  if (value instanceof JinjaObject && value.print) return value.print();
  return fail(`Cannot print ${describe(defined(value))}.`);
}

/** A value as `{{ }}` prints it. None prints as nothing. */
export function printed(value: Value): Text {
  if (isText(value)) return value;
  if (value === null || (value instanceof Undefined && !value.reason)) return "";
  return typeof value === "object" ? repr(value) : scalarText(value);
}
