import {
  characterCount,
  fitMessage,
  type Line,
  type Markup,
  type Message,
  parseMessage,
  plainLine,
  plainMarkup,
  type Span,
  spellLines,
  spellSpans,
  ZERO_WIDTH_SPACE,
} from "@dre/core/plugin";

export const CHARACTER_LIMIT = 15_000;
/** The service takes about 28 KB, which 15,000 characters can exceed. */
const BYTE_LIMIT = 27_000;
const NOTE = "Shortened. The full text is in the run's results.";

/** Cards evaluate `{{DATE(...)}}` in any text, and flows evaluate `@{...}`. */
const inert = (text: string) => text.replace(/[{@](?=\{)/g, `$&${ZERO_WIDTH_SPACE}`);

const markdown: Markup = {
  text: inert,
  code: inert,
  bold: (inner) => `**${inner}**`,
  italic: (inner) => `_${inner}_`,
  link: (inner, url) => `[${inner}](${url.replaceAll("(", "%28").replaceAll(")", "%29")})`,
};

const same = (text: string) => text;
const literalText = (spans: readonly Span[]) => spellSpans(spans, { ...plainMarkup, link: same });

/** Whether a TextBlock would find Markdown or HTML in text that is meant as it is. */
const looksLikeMarkdown = (text: string) => /[\\*_~`[\]<]|&#?\w+;|^(\s|#|>|[-+=]+(\s|$)|--|\d+[.)](\s|$))/.test(text);

function textRuns(spans: readonly Span[], style: object = {}): object[] {
  return spans.flatMap((span) => {
    if ("text" in span) return { type: "TextRun", text: inert(span.text), ...style };
    if (span.kind === "link")
      return textRuns(span.spans, { ...style, selectAction: { type: "Action.OpenUrl", url: span.url } });
    return textRuns(span.spans, { ...style, ...(span.kind === "bold" ? { weight: "Bolder" } : { italic: true }) });
  });
}

/** Teams' clients disagree on Markdown escapes, so a line that would need one becomes runs, which are never parsed. */
function blockFor({ bullet, spans }: Line, style: object = {}): object {
  if (!looksLikeMarkdown(literalText(spans))) {
    return { type: "TextBlock", text: spellLines([{ bullet, spans }], markdown), ...style, wrap: true };
  }
  return { type: "RichTextBlock", inlines: textRuns(bullet ? [{ kind: "text", text: "• " }, ...spans] : spans, style) };
}

/** A block for each line, since a line break inside one is not always shown. A blank line becomes spacing. */
function cardJson([title, ...lines]: readonly Line[]): string {
  const blocks = lines.flatMap((line, index) => {
    if (line.spans.length === 0) return [];
    return lines[index - 1]?.spans.length ? { ...blockFor(line), spacing: "None" } : blockFor(line);
  });
  const content = {
    $schema: "http://adaptivecards.io/schemas/adaptive-card.json",
    type: "AdaptiveCard",
    version: "1.2",
    body: [blockFor(title!, { weight: "Bolder" }), ...blocks],
  };
  return JSON.stringify({
    type: "message",
    attachments: [{ contentType: "application/vnd.microsoft.card.adaptive", contentUrl: null, content }],
  });
}

function fits(lines: readonly Line[]): boolean {
  return (
    characterCount(spellLines(lines, markdown)) <= CHARACTER_LIMIT && Buffer.byteLength(cardJson(lines)) < BYTE_LIMIT
  );
}

/** The request body for a message, within the service's limits. */
export function cardFor({ title, text }: Message): { body: string; shortened: boolean } {
  const { lines, shortened } = fitMessage([plainLine(title), ...parseMessage(text)], NOTE, fits);
  return { body: cardJson(lines), shortened };
}
