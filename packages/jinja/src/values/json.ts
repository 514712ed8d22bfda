import { checkTextLength } from "../errors.js";
import { checkDepth, scalarText } from "./print.js";
import { type Escape, isText, plain, withDataRewritten } from "./text.js";
import { JinjaObject, Tuple, type Value } from "./value.js";

/** JSON as Jinja's `tojson` writes it: sorted keys, ASCII only, and safe inside HTML. */
export function toJson(root: Value, indent: number | undefined, rewriteData?: Escape): string {
  const stringJson = (text: string) =>
    JSON.stringify(text).replace(
      /[<>&'\x7f-\uffff]/g,
      (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
    );
  const enclose = (open: string, items: string[], close: string, depth: number) => {
    checkTextLength(items.reduce((length, item) => length + item.length, 0));
    if (indent === undefined || items.length === 0) return `${open}${items.join(", ")}${close}`;
    const margin = (level: number) => `\n${" ".repeat(indent * level)}`;
    return `${open}${margin(depth + 1)}${items.join(`,${margin(depth + 1)}`)}${margin(depth)}${close}`;
  };
  const write = (value: Value, depth: number): string => {
    checkDepth(depth);
    if (value === null || typeof value === "boolean") return String(value);
    if (isText(value)) return stringJson(plain(withDataRewritten(value, rewriteData)));
    if (typeof value === "number" && !Number.isFinite(value)) return "null";
    const items = value instanceof Tuple ? value.items : value;
    if (Array.isArray(items))
      return enclose(
        "[",
        items.map((item: Value) => write(item, depth + 1)),
        "]",
        depth,
      );
    if (!(value instanceof JinjaObject)) return scalarText(value);
    if (!value.entries) return stringJson(scalarText(value));
    const members = value
      .entries()
      .map(([key, item]) => [isText(key) ? plain(key) : write(key, depth), item] as const)
      .sort(([a], [b]) => (a < b ? -1 : 1));
    return enclose(
      "{",
      members.map(([key, item]) => `${stringJson(key)}: ${write(item, depth + 1)}`),
      "}",
      depth,
    );
  };
  return write(root, 0);
}
