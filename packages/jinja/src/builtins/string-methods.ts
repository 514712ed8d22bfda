import { checkTextLength, fail } from "../errors.js";
import { braceFormat, padded } from "../values/format.js";
import { type Operation, operation, table } from "../values/objects.js";
import { charactersOf, derivedText, isSafe, isText, joinText, plain, safeText, type Text } from "../values/text.js";
import {
  type Context,
  integerArgument,
  isTruthy,
  listOf,
  mapText,
  stringArgument,
  Tuple,
  type Value,
} from "../values/value.js";

type Method = Operation<Text>;

const changing = (change: (text: string) => string): Method => operation([], (text: Text) => mapText(text, change));
const matching = (pattern: RegExp): Method => operation([], (text: Text) => pattern.test(plain(text)));

export function capitalized(text: string): string {
  return text.toLowerCase().replace(/^./su, (first) => first.toUpperCase());
}

const titled = (text: string) => text.replace(/\p{Cased}+/gu, capitalized);

function stripping(left: boolean, right: boolean): Method {
  return operation(["chars?"], (subject: Text, [chars]) =>
    mapText(subject, (text) => {
      const set = chars === undefined || chars === null ? undefined : stringArgument(chars, "chars");
      const strips = (character: string) => (set === undefined ? character.trim() === "" : set.includes(character));
      const characters = Array.from(text);
      const start = left ? characters.findIndex((character) => !strips(character)) : 0;
      const end = right ? characters.findLastIndex((character) => !strips(character)) + 1 : characters.length;
      return start < 0 ? "" : characters.slice(start, end).join("");
    }),
  );
}

function splitting(fromRight: boolean): Method {
  return operation(["sep?", "maxsplit?"], (subject: Text, [sep = null, maxsplit = -1n]) => {
    const text = plain(subject);
    const separator =
      sep === null ? undefined : stringArgument(sep, "The separator") || fail("The separator is empty.");
    // Pieces alternate with what separated them, so that the unsplit rest can be put back as it was.
    const trimmed = fromRight ? text.trimEnd() : text.trimStart();
    const parts =
      separator === undefined
        ? trimmed.split(/(\s+)/)
        : text.split(separator).flatMap((piece, i) => (i ? [separator, piece] : piece));
    if (fromRight) parts.reverse();
    const limit = integerArgument(maxsplit, "maxsplit");
    const rest = limit < 0 ? [] : parts.splice(limit * 2);
    const pieces = parts.filter((_, index) => index % 2 === 0);
    if (rest.length > 0) pieces.push((fromRight ? rest.reverse() : rest).join(""));
    if (fromRight) pieces.reverse();
    return pieces
      .filter((piece) => separator !== undefined || piece !== "")
      .map((piece) => derivedText(subject, piece));
  });
}

function finding(fromRight: boolean, required: boolean): Method {
  return operation(["sub", "start?", "end?"], (subject: Text, [sub, start = 0n, end]) => {
    const characters = Array.from(plain(subject));
    const from = integerArgument(start, "start");
    const text = characters.slice(from, end === undefined ? undefined : integerArgument(end, "end")).join("");
    const wanted = stringArgument(sub, "What to find");
    const index = fromRight ? text.lastIndexOf(wanted) : text.indexOf(wanted);
    if (index < 0 || from > characters.length) return required ? fail("The substring was not found.") : -1n;
    return BigInt(
      (from < 0 ? Math.max(0, characters.length + from) : from) + charactersOf(text.slice(0, index)).length,
    );
  });
}

function anchoring(test: (text: string, affix: string) => boolean): Method {
  return operation(["affix"], (text: Text, [affix], context) =>
    (isText(affix) ? [affix] : listOf(affix, context)).some((one) =>
      test(plain(text), stringArgument(one, "The affix")),
    ),
  );
}

function partitioning(fromRight: boolean): Method {
  return operation(["sep"], (subject: Text, [sep]) => {
    const [text, separator] = [plain(subject), stringArgument(sep, "The separator")];
    const index = fromRight ? text.lastIndexOf(separator) : text.indexOf(separator);
    if (index < 0) return new Tuple(fromRight ? ["", "", subject] : [subject, "", ""]);
    const parts = [text.slice(0, index), separator, text.slice(index + separator.length)];
    return new Tuple(parts.map((part) => derivedText(subject, part)));
  });
}

function aligning(align: string): Method {
  return operation(["width", "fillchar?"], (text: Text, [width, fill = " "]) =>
    padded(text, integerArgument(width, "width"), align, stringArgument(fill, "fillchar")),
  );
}

/** Python puts the odd space on the left when the width is odd too. */
export function centered(text: Text, width: number, fill = " "): Text {
  const room = width - charactersOf(plain(text)).length;
  return padded(room & width & 1 && room > 0 ? joinText([fill, text], undefined) : text, width, "^", fill);
}

export function linesOf(text: string, keepEnds = false): string[] {
  return (text.match(/[^\r\n]*(?:\r\n|[\r\n])|[^\r\n]+/g) ?? []).map((line) =>
    keepEnds ? line : line.replace(/\r?\n$|\r$/, ""),
  );
}

/** The result counts as the author's own text, since this is how authors escape data. */
export function replaced(subject: Text, old: Text, replacement: Text, count: number, context: Context): Text {
  const { escape } = context;
  const escaping = escape !== undefined && [subject, old, replacement].some(isSafe);
  const [text = "", target = "", substitute = ""] = [subject, old, replacement].map((part) =>
    escaping && !isSafe(part) ? escape(plain(part)) : plain(part),
  );
  const pieces = target === "" ? ["", ...Array.from(text), ""] : text.split(target);
  checkTextLength(text.length + (pieces.length - 1) * substitute.length);
  const rest = count < 0 ? [] : pieces.splice(count + 1);
  const result = [pieces.join(substitute), ...rest].join(target);
  return escaping ? safeText(result) : result;
}

export function joinedWith(separator: Text, items: readonly Value[], context: Context): Text {
  return joinText(
    items.flatMap((item, index) => (index === 0 ? [context.text(item)] : [separator, context.text(item)])),
    context.escape,
  );
}

export const stringMethods = table<Method>({
  upper: changing((text) => text.toUpperCase()),
  lower: changing((text) => text.toLowerCase()),
  casefold: changing((text) => text.toUpperCase().toLowerCase()),
  capitalize: changing(capitalized),
  title: changing(titled),
  swapcase: changing((text) =>
    text.replace(/./gsu, (c) => (c === c.toUpperCase() ? c.toLowerCase() : c.toUpperCase())),
  ),
  strip: stripping(true, true),
  lstrip: stripping(true, false),
  rstrip: stripping(false, true),
  split: splitting(false),
  rsplit: splitting(true),
  splitlines: operation(["keepends?"], (text: Text, [keepEnds = false]) =>
    linesOf(plain(text), isTruthy(keepEnds)).map((line) => derivedText(text, line)),
  ),
  partition: partitioning(false),
  rpartition: partitioning(true),
  find: finding(false, false),
  rfind: finding(true, false),
  index: finding(false, true),
  rindex: finding(true, true),
  count: operation(["sub"], (text: Text, [sub]) => {
    const wanted = stringArgument(sub, "What to count");
    return BigInt(wanted === "" ? charactersOf(plain(text)).length + 1 : plain(text).split(wanted).length - 1);
  }),
  startswith: anchoring((text, affix) => text.startsWith(affix)),
  endswith: anchoring((text, affix) => text.endsWith(affix)),
  removeprefix: operation(["prefix"], (subject: Text, [prefix]) => {
    const affix = stringArgument(prefix, "The prefix");
    return mapText(subject, (text) => (text.startsWith(affix) ? text.slice(affix.length) : text));
  }),
  removesuffix: operation(["suffix"], (subject: Text, [suffix]) => {
    const affix = stringArgument(suffix, "The suffix");
    return mapText(subject, (text) => (text.endsWith(affix) ? text.slice(0, text.length - affix.length) : text));
  }),
  replace: operation(["old", "new", "count?"], (text: Text, [old, replacement, count = -1n], context) =>
    replaced(text, context.text(old), context.text(replacement), integerArgument(count, "count"), context),
  ),
  join: operation(["items"], (separator: Text, [items], context) =>
    joinedWith(separator, listOf(items, context), context),
  ),
  format: braceFormat,
  ljust: aligning("<"),
  rjust: aligning(">"),
  center: operation(["width", "fillchar?"], (text: Text, [width, fill = " "]) =>
    centered(text, integerArgument(width, "width"), stringArgument(fill, "fillchar")),
  ),
  zfill: operation(["width"], (subject: Text, [width]) =>
    mapText(subject, (text) => {
      const sign = /^[+-]?/.exec(text)![0];
      return sign + plain(padded(text.slice(sign.length), integerArgument(width, "width") - sign.length, ">", "0"));
    }),
  ),
  isalnum: matching(/^[\p{L}\p{N}]+$/u),
  isalpha: matching(/^\p{L}+$/u),
  isascii: matching(/^[\0-\x7f]*$/),
  isdecimal: matching(/^\p{Nd}+$/u),
  isdigit: matching(/^[\p{Nd}²³¹⁰⁴-⁹₀-₉]+$/u),
  isnumeric: matching(/^\p{N}+$/u),
  isidentifier: matching(/^[\p{ID_Start}_]\p{ID_Continue}*$/u),
  islower: matching(/^(?=.*\p{Ll})[^\p{Lu}\p{Lt}]*$/su),
  isupper: matching(/^(?=.*\p{Lu})[^\p{Ll}\p{Lt}]*$/su),
  isspace: matching(/^\s+$/),
  isprintable: matching(/^(?: |[^\p{C}\p{Z}])*$/u),
  istitle: operation([], (text: Text) => /\p{Cased}/u.test(plain(text)) && titled(plain(text)) === plain(text)),
});

/** The filter or test that calls a string method on the value's text. */
export function viaMethod(method: string): Operation {
  return (value, args, context, name) => stringMethods.get(method)!(context.text(value), args, context, name);
}
