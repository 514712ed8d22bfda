// Fitting a message to a service's limit.
import { type Line, plainLine, type Span } from "./markdown.js";

export interface Fitted {
  readonly lines: readonly Line[];
  readonly shortened: boolean;
}

export function characterCount(text: string): number {
  return text.length - (text.match(/[\u{10000}-\u{10ffff}]/gu)?.length ?? 0);
}

/**
 * The most of a message that `fits`, followed by `note` if anything was left out. The first line is the title.
 * The cut is at a line's end, unless that would leave the title alone; it is never inside a character or a link.
 */
export function fitMessage(lines: readonly Line[], note: string, fits: (lines: readonly Line[]) => boolean): Fitted {
  if (fits(lines)) return { lines, shortened: false };
  const noteLine = plainLine(note, "italic");
  const whole = lines.slice(
    0,
    largest(lines.length - 1, (count) => fits([...lines.slice(0, count), noteLine])),
  );
  if (whole.slice(1).some(({ spans }) => spans.length > 0)) return { lines: [...whole, noteLine], shortened: true };

  const { bullet, spans } = lines[whole.length]!;
  const withPart = (length: number): Line[] => [
    ...whole,
    { bullet, spans: [...leadingSpans(spans, length), { kind: "text", text: "…" }] },
    noteLine,
  ];
  return { lines: withPart(largest(lengthOf(spans), (length) => fits(withPart(length)))), shortened: true };
}

/** The largest number up to `most` that passes, or 0. It doubles first, so its cost follows the limit, not the text. */
function largest(most: number, passes: (count: number) => boolean): number {
  let step = 1;
  while (step <= most && passes(step)) step *= 2;
  let found = Math.floor(step / 2);
  for (step = Math.floor(found / 2); step > 0; step = Math.floor(step / 2)) {
    if (found + step <= most && passes(found + step)) found += step;
  }
  return found;
}

function lengthOf(spans: readonly Span[]): number {
  return spans.reduce((sum, span) => sum + ("text" in span ? span.text.length : lengthOf(span.spans)), 0);
}

function leadingSpans(spans: readonly Span[], length: number): Span[] {
  const kept: Span[] = [];
  let left = length;
  for (const span of spans) {
    const size = lengthOf([span]);
    if (size > left) {
      if (span.kind === "link") return kept;
      const part =
        "text" in span
          ? { ...span, text: leadingText(span.text, left) }
          : { ...span, spans: leadingSpans(span.spans, left) };
      return lengthOf([part]) > 0 ? [...kept, part] : kept;
    }
    kept.push(span);
    left -= size;
  }
  return kept;
}

/** At most `length` UTF-16 units of whole characters, without a trailing space. */
export function leadingText(text: string, length: number): string {
  const cut = new Intl.Segmenter().segment(text.slice(0, length + 2)).containing(length)?.index;
  return text.slice(0, cut).trimEnd();
}
