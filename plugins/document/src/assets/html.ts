import { asHtml } from "@dre/core/plugin";
import { Parser } from "htmlparser2";
import { type Link, linkCss } from "./css.js";
import { markedFile, markOf } from "./marks.js";

export interface ScannedHtml {
  /** With each asset's address replaced, and every other character as it was. */
  readonly html: string;
  readonly language: string | undefined;
}

interface Span {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** One of the candidates in a `srcset`, and its size. */
const CANDIDATE = /([^\s,]\S*?)(,+(?=\s)|\s[^,]*|$)/g;

function isAssetAddress(tag: string, name: string, attributes: Record<string, string>): boolean {
  if (tag === "link") return name === "href" && /stylesheet|icon|preload/i.test(attributes.rel ?? "");
  if (/^(image|feimage|use)$/i.test(tag)) return /^(xlink:)?href$/.test(name);
  return /^(src|poster|background)$/.test(name) || (tag === "object" && name === "data");
}

function linkSrcset(srcset: string, link: Link): string {
  const file = markedFile(srcset);
  return srcset.replace(
    CANDIDATE,
    (_, address: string, size: string) => link((file ? markOf(file) : "") + address) + size,
  );
}

/** Passes each asset's address in a page through `link`. */
export function scanHtml(source: string, link: Link): ScannedHtml {
  const edits: Span[] = [];
  let attributeSpans: (Span & { readonly name: string })[] = [];
  let styleStart = 0;
  let language: string | undefined;
  const parser: Parser = new Parser({
    onattribute: (name, text) => attributeSpans.push({ name, text, start: parser.startIndex, end: parser.endIndex }),
    onopentag(tag, attributes) {
      for (const { name, text, start, end } of attributeSpans) {
        const rewrite = name === "style" ? linkCss : name === "srcset" ? linkSrcset : undefined;
        const linked = rewrite ? rewrite(text, link) : isAssetAddress(tag, name, attributes) ? link(text) : text;
        if (linked === text) continue;
        edits.push({ start, end, text: `${name}="${asHtml(linked)}"` });
      }
      attributeSpans = [];
      if (tag === "html") language ??= attributes.lang;
      if (tag === "style") styleStart = parser.endIndex + 1;
    },
    onclosetag(tag, isImplied) {
      if (tag !== "style" || isImplied) return;
      const end = source.lastIndexOf("</", parser.endIndex);
      edits.push({ start: styleStart, end, text: linkCss(source.slice(styleStart, end), link) });
    },
  });
  parser.end(source);
  const pieces = edits.map(({ start, text }, index) => source.slice(edits[index - 1]?.end ?? 0, start) + text);
  return { html: pieces.join("") + source.slice(edits.at(-1)?.end ?? 0), language };
}
