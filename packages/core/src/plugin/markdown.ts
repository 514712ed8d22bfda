// The portable Markdown subset of messages, parsed once so that each destination only has to spell it.

export type Span =
  | { readonly kind: "text" | "code"; readonly text: string }
  | { readonly kind: "bold" | "italic"; readonly spans: readonly Span[] }
  /** The URL is http, https or mailto, and holds no space, quote, bracket or bar. */
  | { readonly kind: "link"; readonly url: string; readonly spans: readonly Span[] };

export interface Line {
  readonly bullet: boolean;
  /** None for a blank line. */
  readonly spans: readonly Span[];
}

/** How a service spells each kind of span. `inner` is already spelt. */
export interface Markup {
  text(text: string): string;
  code(text: string): string;
  bold(inner: string): string;
  italic(inner: string): string;
  link(inner: string, url: string): string;
}

export function parseMessage(text: string): Line[] {
  const lines = text.trim() === "" ? [] : text.trimEnd().split(/\r\n?|\n/);
  return withUnbrokenLists(
    lines.map((line) => {
      const [marker = ""] = /^[ \t]*- +/.exec(line) ?? [];
      return { bullet: marker !== "", spans: parseSpans(line.slice(marker.length).trimEnd()) };
    }),
  );
}

/** A `{% for %}` on a line of its own leaves blank lines between the bullets of one list. */
function withUnbrokenLists(lines: readonly Line[]): Line[] {
  const kept: Line[] = [];
  let lastFilled = -1;
  for (const line of lines) {
    if (line.bullet && kept[lastFilled]?.bullet) kept.length = lastFilled + 1;
    if (line.bullet || line.spans.length > 0) lastFilled = kept.length;
    kept.push(line);
  }
  return kept;
}

/** A line of plain text, such as a title, optionally all in one style. */
export function plainLine(text: string, style?: "bold" | "italic"): Line {
  const spans: Span[] = [{ kind: "text", text: text.replace(/\s+/g, " ").trim() }];
  return { bullet: false, spans: style ? [{ kind: style, spans }] : spans };
}

export function spellSpans(spans: readonly Span[], markup: Markup): string {
  const spell = (span: Span) => {
    if ("text" in span) return markup[span.kind](span.text);
    const inner = spellSpans(span.spans, markup);
    return span.kind === "link" ? markup.link(inner, span.url) : markup[span.kind](inner);
  };
  return spans.map(spell).join("");
}

/** One line under the other, with `- ` for a bullet. */
export function spellLines(lines: readonly Line[], markup: Markup): string {
  return lines.map(({ bullet, spans }) => (bullet ? "- " : "") + spellSpans(spans, markup)).join("\n");
}

const same = (text: string) => text;

/** No markers, and links as `text (url)`. */
export const plainMarkup: Markup = {
  text: same,
  code: same,
  bold: same,
  italic: same,
  link: (inner, url) => (inner === url ? url : `${inner} (${url})`),
};

// Every repetition stops at the next character that could start its own kind, which keeps parsing linear.
const token = new RegExp(
  [
    /`(?<code>(?:\\.|[^`\\])+)`/,
    /\[(?<label>(?:\\.|[^[\]\\])*)\]\((?<target>(?:\\.|[^()\\]|\((?:\\.|[^()\\])*\))+)\)/,
    /(?<marker>\*+|_+)/,
    /\\.|[^`[*_\\]+|./,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gs",
);
const wordCharacter = /[\p{L}\p{N}]/u;
const unescaped = (text: string) => text.replace(/\\([!-/:-@[-`{-~])/g, "$1");

/** The spans since an opening marker that has yet to be closed. */
interface Group {
  readonly marker: string;
  readonly spans: Span[];
}

function parseSpans(line: string): Span[] {
  const open: Group[] = [{ marker: "", spans: [] }];
  for (const { 0: source, index, groups } of line.matchAll(token)) {
    const { code, label, target, marker } = groups!;
    if (marker) applyMarkers(open, marker, line[index - 1] ?? " ", line[index + marker.length] ?? " ");
    else if (code) append(open, [{ kind: "code", text: unescaped(code) }]);
    else if (target) append(open, linkSpans(parseSpans(label!), unescaped(target).trim()));
    else appendText(open, unescaped(source));
  }
  while (open.length > 1) abandonGroup(open);
  return open[0]!.spans;
}

function linkSpans(label: Span[], target: string): Span[] {
  const spans: Span[] = label.length > 0 ? label : [{ kind: "text", text: target }];
  if (!/^(https?:\/\/|mailto:)/i.test(target))
    return label.length > 0 ? [...label, { kind: "text", text: ` (${target})` }] : spans;
  const url = target.replace(/[\s\0-\x1f"<>|`\\{}]/g, encodeURIComponent);
  return [{ kind: "link", url, spans }];
}

/** Closes what a run of `*` or `_` can close, opens what the rest can open, and leaves the remainder as text. */
function applyMarkers(open: Group[], run: string, before: string, after: string): void {
  const underscore = run[0] === "_";
  const canClose = /\S/.test(before) && !(underscore && wordCharacter.test(after));
  const canOpen = /\S/.test(after) && !(underscore && wordCharacter.test(before));
  let rest = run;
  while (canClose) {
    const exact = open.findLastIndex(({ marker }) => marker !== "" && marker === rest);
    const within = open.findLastIndex(({ marker }) => marker !== "" && rest.startsWith(marker));
    // In `*a **b** c*` the first `**` opens, though half of it could close.
    const depth = exact < 0 && !(canOpen && run.length === 2) ? within : exact;
    if (depth < 0) break;
    while (open.length - 1 > depth) abandonGroup(open);
    const { marker, spans } = open.pop()!;
    append(open, [{ kind: marker.length === 2 ? "bold" : "italic", spans }]);
    rest = rest.slice(marker.length);
  }
  for (const marker of canOpen ? (underscore ? ["_"] : ["**", "*"]) : []) {
    const fits = underscore ? rest === marker : rest.length <= 3 && rest.startsWith(marker);
    if (!fits || open.some((group) => group.marker === marker)) continue;
    open.push({ marker, spans: [] });
    rest = rest.slice(marker.length);
  }
  if (rest) appendText(open, rest);
}

function abandonGroup(open: Group[]): void {
  const { marker, spans } = open.pop()!;
  appendText(open, marker);
  append(open, spans);
}

function appendText(open: Group[], text: string): void {
  append(open, [{ kind: "text", text }]);
}

/** Neighbouring texts are joined, so that a service's escaping sees each stretch whole. */
function append(open: Group[], added: readonly Span[]): void {
  const { spans } = open.at(-1)!;
  for (const span of added) {
    const last = spans.at(-1);
    if (span.kind === "text" && last?.kind === "text")
      spans[spans.length - 1] = { ...last, text: last.text + span.text };
    else spans.push(span);
  }
}
