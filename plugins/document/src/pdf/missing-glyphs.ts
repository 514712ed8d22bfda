// Finds the characters that no font had, which show as boxes.
import { decodePDFRawStream, PDFDict, type PDFDocument, PDFName, PDFRawStream } from "@cantoo/pdf-lib";

const SCRIPTS = [
  "Latin",
  "Greek",
  "Cyrillic",
  "Han",
  "Hiragana",
  "Katakana",
  "Hangul",
  "Arabic",
  "Hebrew",
  "Devanagari",
  "Bengali",
  "Gujarati",
  "Gurmukhi",
  "Tamil",
  "Telugu",
  "Kannada",
  "Malayalam",
  "Sinhala",
  "Thai",
  "Lao",
  "Khmer",
  "Myanmar",
  "Tibetan",
  "Georgian",
  "Armenian",
  "Ethiopic",
].map((name) => ({ name, pattern: new RegExp(`\\p{Script=${name}}`, "u") }));

/** Glyph 0 is every font's box. A glyph's number has two bytes, or one in a Type 3 font. */
const BOX = /<(?:(?:[\da-f]{4})*?0000(?:[\da-f]{4})*|00)> Tj/i;
/** A font's map back to Unicode has a line for each glyph or run of glyphs, which ends with the text. */
const MAPPED_TEXT = /<((?:[\da-f]{4})+)>$/gim;

function textOf(stream: PDFRawStream): string {
  return Buffer.from(decodePDFRawStream(stream).decode()).toString("latin1");
}

/** The scripts in `html` that the PDF shows as boxes. */
export function scriptsWithoutFont(document: PDFDocument, html: string): string[] {
  const objects = document.context.enumerateIndirectObjects().map(([, object]) => object);
  const streamsAt = (key: string) =>
    objects
      .map((object) => object instanceof PDFDict && object.lookup(PDFName.of(key)))
      .filter((value) => value instanceof PDFRawStream);
  const forms = objects
    .filter((object) => object instanceof PDFRawStream)
    .filter(({ dict }) => dict.get(PDFName.of("Subtype")) === PDFName.of("Form"));
  if (![...streamsAt("Contents"), ...forms].some((drawing) => BOX.test(textOf(drawing)))) return [];

  const mapped = streamsAt("ToUnicode").flatMap((map) =>
    Array.from(textOf(map).matchAll(MAPPED_TEXT), ([, hex]) => hex),
  );
  const shown = Buffer.from(mapped.join(""), "hex").swap16().toString("utf16le");
  const absent = SCRIPTS.filter(({ pattern }) => pattern.test(html) && !pattern.test(shown));
  return absent.length > 0 ? absent.map(({ name }) => `${name} text`) : ["symbols or rare characters"];
}
