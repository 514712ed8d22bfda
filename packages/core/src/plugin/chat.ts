// The markup that Slack and Google Chat share. It has no escape character, so a literal marker is fenced off instead.
import type { Message } from "./destination.js";
import { type Line, type Markup, parseMessage, plainLine, spellSpans } from "./markdown.js";
import { characterCount, fitMessage } from "./shortening.js";

export const ZERO_WIDTH_SPACE = "\u200b";

export interface ChatService {
  readonly limit: number;
  readonly bullet: string;
  /** Makes `<` harmless: it starts every mention and link. */
  readonly escape: (text: string) => string;
  /** Ends a shortened message. */
  readonly note: string;
}

/** The bold title, then the text, within the service's limit. */
export function chatText({ title, text }: Message, service: ChatService): { text: string; shortened: boolean } {
  const spell = (lines: readonly Line[]) => lines.map((line) => spellLine(line, service)).join("\n");
  const heading = title.trim() ? [plainLine(title, "bold")] : [];
  const fits = (lines: readonly Line[]) => characterCount(spell(lines)) <= service.limit;
  const { lines, shortened } = fitMessage([...heading, ...parseMessage(text)], service.note, fits);
  return { text: spell(lines), shortened };
}

// A web address must survive copying, and an underscore inside a word is no marker.
const literalMarkers = /https?:\/\/[\w\-.~:/?#@!$&'()+,;=%]*[^\s*_~`]|(?<=[\p{L}\p{N}])_+(?=[\p{L}\p{N}])|([*_~`])/gu;

function spellLine({ bullet, spans }: Line, { escape, bullet: bulletMarker }: ChatService): string {
  const unfenced = spellSpans(spans, chatMarkup(escape, escape));
  const paired = new Set(
    ["*", "_", "~", "`"].filter((marker) => unfenced.indexOf(marker) !== unfenced.lastIndexOf(marker)),
  );
  const fence = (match: string, marker = "") =>
    paired.has(marker) ? ZERO_WIDTH_SPACE + marker + ZERO_WIDTH_SPACE : match;
  const line = spellSpans(
    spans,
    chatMarkup((text) => escape(text.replace(literalMarkers, fence)), escape),
  );
  if (bullet) return `${bulletMarker} ${line}`;
  const readsAsListOrQuote = /^\s*([-*] |>|&gt;)/.test(line);
  return readsAsListOrQuote ? ZERO_WIDTH_SPACE + line : line;
}

function chatMarkup(text: (text: string) => string, escape: (text: string) => string): Markup {
  return {
    text,
    code: (code) => (code.includes("`") ? text(code) : `\`${escape(code)}\``),
    bold: (inner) => `*${inner}*`,
    italic: (inner) => `_${inner}_`,
    // A `>` that the service cannot escape would end the link early.
    link: (inner, url) => (inner.includes(">") ? `${inner} (${escape(url)})` : `<${escape(url)}|${inner}>`),
  };
}
