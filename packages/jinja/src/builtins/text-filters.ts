import { checkTextLength, fail } from "../errors.js";
import { percentFormat } from "../values/format.js";
import { toJson } from "../values/json.js";
import { Dict, type Operation, operation } from "../values/objects.js";
import { repr } from "../values/print.js";
import { escapeHtml, isSafe, isText, joinText, plain, safeText, type Text } from "../values/text.js";
import {
  type Context,
  entriesOf,
  integerArgument,
  isMapping,
  isTruthy,
  listOf,
  mapText,
  stringArgument,
  Tuple,
  Undefined,
  type Value,
} from "../values/value.js";
import { capitalized, centered, linesOf, replaced, viaMethod } from "./string-methods.js";

function wrapped(paragraph: string, width: number, breakLongWords: boolean): string[] {
  const lines: string[] = [];
  let line = "";
  for (let [, gap = "", word = ""] of paragraph.matchAll(/(\s*)(\S+)/g)) {
    if (line.length + gap.length + word.length > width && (word.length <= width || !breakLongWords) && line) {
      lines.push(line);
      [line, gap] = ["", ""];
    }
    line += gap + word;
    for (; breakLongWords && line.length > width; line = line.slice(width).trimStart())
      lines.push(line.slice(0, width).trimEnd());
  }
  return [...lines, line];
}

function percentEncoded(text: Text, keepSlash: boolean): string {
  const encoded = encodeURIComponent(plain(text)).replace(
    /[!'()*]/g,
    (c) => `%${c.charCodeAt(0).toString(16).toUpperCase()}`,
  );
  return keepSlash ? encoded.replaceAll("%2F", "/") : encoded.replaceAll("%20", "+");
}

const NAMED_ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: "\xa0" };

const escaped = (value: Value, context: Context) =>
  safeText((context.escape ?? escapeHtml)(plain(context.text(value))));
const escape: Operation = operation([], (value: Value, _, context) =>
  isSafe(value) ? value : escaped(value, context),
);

export const textFilters: Record<string, Operation> = {
  upper: viaMethod("upper"),
  lower: viaMethod("lower"),
  capitalize: viaMethod("capitalize"),
  trim: viaMethod("strip"),
  split: viaMethod("split"),
  lines: viaMethod("splitlines"),
  title: operation([], (value, _, context) =>
    mapText(context.text(value), (text) => text.replace(/[^-\s({[<]+/g, capitalized)),
  ),
  string: operation([], (value, _, context) => context.text(value)),
  pprint: operation([], repr),
  safe: operation([], (value, _, context) => safeText(plain(context.text(value)))),
  escape,
  e: escape,
  forceescape: operation([], (value, _, context) => escaped(value, context)),
  center: operation(["width?"], (value, [width = 80n], context) =>
    centered(context.text(value), integerArgument(width, "width")),
  ),
  wordcount: operation([], (value, _, context) =>
    BigInt(plain(context.text(value)).match(/[\p{L}\p{N}_]+/gu)?.length ?? 0),
  ),
  replace: operation(["old", "new", "count?"], (value, [old, replacement, count], context) =>
    replaced(
      context.text(value),
      context.text(old),
      context.text(replacement),
      integerArgument(count ?? -1n, "count"),
      context,
    ),
  ),
  format: (value, { positional, named }, context) =>
    percentFormat(context.text(value), named.size > 0 ? new Dict(named) : new Tuple(positional), context),
  indent: operation(["width?", "first?", "blank?"], (value, [width = 4n, first = false, blank = false], context) =>
    mapText(context.text(value), (text) => {
      const lines = linesOf(`${text}\n`);
      const size = isText(width) ? plain(width).length : integerArgument(width, "width");
      checkTextLength(lines.length * size);
      const margin = isText(width) ? plain(width) : " ".repeat(size);
      const indents = (line: string, index: number) => (index === 0 ? isTruthy(first) : line !== "" || isTruthy(blank));
      return lines.map((line, index) => (indents(line, index) ? margin + line : line)).join("\n");
    }),
  ),
  truncate: operation(
    ["length?", "killwords?", "end?", "leeway?"],
    (value, [length = 255n, killWords = false, end = "...", leeway], context) =>
      mapText(context.text(value), (text) => {
        const [characters, limit, ending] = [
          Array.from(text),
          integerArgument(length, "length"),
          stringArgument(end, "end"),
        ];
        if (limit < ending.length) fail(`truncate needs a length of at least ${ending.length}.`);
        if (characters.length <= limit + integerArgument(leeway ?? 5n, "leeway")) return text;
        const kept = characters.slice(0, limit - Array.from(ending).length).join("");
        return (isTruthy(killWords) || !kept.includes(" ") ? kept : kept.slice(0, kept.lastIndexOf(" "))) + ending;
      }),
  ),
  wordwrap: operation(
    ["width?", "break_long_words?", "wrapstring?"],
    (value, [width = 79n, breakLong = true, separator], context) =>
      mapText(context.text(value), (text) => {
        const limit = integerArgument(width, "width");
        if (limit < 1) fail("wordwrap needs a width of at least 1.");
        const lines = linesOf(text).flatMap((paragraph) => wrapped(paragraph, limit, isTruthy(breakLong)));
        return lines.join(stringArgument(separator ?? "\n", "wrapstring"));
      }),
  ),
  striptags: operation([], (value, _, context) =>
    plain(context.text(value))
      .replace(/<!--.*?-->|<[^<>]*>/gs, "")
      .replace(/\s+/g, " ")
      .trim()
      .replace(/&(?:#(\d{1,6})|(amp|lt|gt|quot|apos|nbsp));/g, (_entity, code: string | undefined, name: string) =>
        code ? String.fromCodePoint(Number(code)) : NAMED_ENTITIES[name]!,
      ),
  ),
  urlencode: operation([], (value, _, context) => {
    const isMap = isMapping(value);
    if (!isMap && !Array.isArray(value)) return percentEncoded(context.text(value), true);
    const pairs = isMap ? entriesOf(value) : listOf(value, context).map((pair) => listOf(pair, context));
    return pairs.map((pair) => pair.map((part) => percentEncoded(context.text(part), false)).join("=")).join("&");
  }),
  xmlattr: operation(["autospace?"], (value, [autospace = true], context) => {
    const attributes = entriesOf(value)
      .filter(([, item]) => item !== null && !(item instanceof Undefined))
      .map(([key, item]) => {
        const name = stringArgument(key, "An attribute's name");
        if (/[\s/>=]/.test(name)) fail(`"${name}" is not an attribute name.`);
        return `${escapeHtml(name)}="${plain(joinText([safeText(""), context.text(item)], escapeHtml))}"`;
      });
    return safeText((isTruthy(autospace) && attributes.length > 0 ? " " : "") + attributes.join(" "));
  }),
  tojson: operation(["indent?"], (value, [indent = null], context) => {
    const width = indent === null ? undefined : Math.min(16, integerArgument(indent, "indent"));
    const json = toJson(value, width, context.rewriteData);
    // JSON is harmless in HTML, but its characters mean something in other markup.
    return context.escape === escapeHtml ? safeText(json) : json;
  }),
};
