import { isAscii } from "node:buffer";
import { bufferOf } from "@dre/core/plugin";

export interface Encoding {
  readonly name: string;
  /** Re-encodes whole UTF-8 characters. Undefined when the encoding lacks one of them. */
  encode(utf8: Uint8Array): Uint8Array | undefined;
}

export function isUtf8(name: string): boolean {
  return /^utf-?8$/i.test(name);
}

/** Names that the library knows, but which are not character sets, keep a state, or leave the byte order open. */
const unsuitable = /^(base64|hex|binary|.*utf7.*|utf16|utf32|ucs4|iso2022.*|.*internal)$/;

/** The library, like a browser, takes these names to mean a Windows code page, which has more characters. */
const asciiNames = /^((us)?ascii|ansix341968)$/;
const isoNames = /^(iso8859|(csiso)?l(atin)?\d|(cp|ibm)819|isoir|tis620)/;

/** Undefined for an unknown name. */
export async function loadEncoding(name: string): Promise<Encoding | undefined> {
  if (isUtf8(name)) return { name, encode: (utf8) => utf8 };
  const { default: iconv } = await import("iconv-lite");
  const key = name.toLowerCase().replace(/[^a-z0-9]/g, "");
  if (unsuitable.test(key) || !iconv.encodingExists(name)) return undefined;
  const isUnicode = /^(utf|ucs|gb18030)/.test(key);
  const foreignBytes = asciiNames.test(key) ? /[\x80-\xff]/ : isoNames.test(key) ? /[\x80-\x9f]/ : undefined;
  const ascii = Buffer.from(Array.from({ length: 128 }, (_, code) => code));
  const extendsAscii = ascii.equals(iconv.encode(ascii.toString(), name));
  return {
    name,
    encode(utf8) {
      if (extendsAscii && isAscii(utf8)) return utf8;
      const text = bufferOf(utf8).toString();
      const bytes = iconv.encode(text, name, { addBOM: false });
      if (foreignBytes?.test(bufferOf(bytes).toString("latin1"))) return undefined;
      // The library writes `?` for a character that it lacks, and maps U+FFFD to a byte that has no meaning.
      const intact = iconv.decode(bytes, name, { stripBOM: false }) === text && (isUnicode || !text.includes("\uFFFD"));
      return intact ? bytes : undefined;
    },
  };
}

/** The first character of the text that the encoding lacks. */
export function missingCharacter(text: string, encoding: Encoding): string | undefined {
  const lacks = (part: string) => encoding.encode(Buffer.from(part)) === undefined;
  return lacks(text) ? Array.from(text).find(lacks) : undefined;
}
