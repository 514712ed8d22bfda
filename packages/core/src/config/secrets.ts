import type { Env } from "./files.js";
import { isRecord } from "./json.js";

export const MASK = "*****";

const PREFIX_LENGTH = 4;
const WORD = /[\p{L}\p{N}]/u;
/** DRE makes these values itself, and scripts rely on them. A short secret must not damage them by coincidence. */
const STRUCTURAL_KEYS = new Set(
  "schema_version version event level severity status code error_code error_kind run_id retry_of retry_command release_of id key sha256 checksum started_at ts".split(
    " ",
  ),
);

/** Escapes what the Markdown subset of messages would interpret. */
export function escapeMarkdown(text: string): string {
  return text
    .replace(/[\\*_`[\]<]/g, "\\$&")
    .replace(/^([ \t]*)-(?=\s|$)/gm, "$1\\-")
    .replace(/^\(/, "\\(");
}

/** A secret as it may look after passing through JSON, SQL, Markdown, a URL or a one-line title. */
function spellingsOf(secret: string): string[] {
  if (/^[A-Za-z0-9]+$/.test(secret)) return [secret];
  return [
    secret,
    secret.trim().replace(/\s+/g, " "),
    JSON.stringify(secret).slice(1, -1),
    secret.replaceAll("'", "''"),
    secret.replace(/['\\]/g, "\\$&").replaceAll("\n", "\\n"),
    escapeMarkdown(secret),
    encodeURIComponent(Buffer.from(secret).toString()),
  ];
}

/** Replaces secrets in whatever DRE prints or records. One pass over the text, however many secrets there are. */
export class Masker {
  enabled = true;
  private readonly secrets = new Set<string>();
  /** The lengths of the secrets that start with a prefix, longest first. */
  private readonly lengths = new Map<string, number[]>();
  private readonly short = new Map<string, "anywhere" | "alone">();

  constructor(env: Env = {}) {
    for (const [name, value] of Object.entries(env))
      if (name.startsWith("DRE_SECRET_") && value) this.add(value, "anywhere");
  }

  /** `shortOnes` says where a secret of under four characters is masked. */
  add(secret: string, shortOnes: "anywhere" | "alone" = "alone"): void {
    for (const spelling of spellingsOf(secret)) {
      if (spelling.trim() === "") continue;
      if (spelling.length < PREFIX_LENGTH) this.short.set(spelling, this.short.get(spelling) ?? shortOnes);
      else {
        const prefix = spelling.slice(0, PREFIX_LENGTH);
        const known = this.lengths.get(prefix) ?? [];
        if (!known.includes(spelling.length))
          this.lengths.set(
            prefix,
            [...known, spelling.length].sort((a, b) => b - a),
          );
        this.secrets.add(spelling);
      }
    }
  }

  private get idle(): boolean {
    return !this.enabled || this.secrets.size + this.short.size === 0;
  }

  private lengthAt(text: string, at: number): number {
    const long = this.lengths
      .get(text.slice(at, at + PREFIX_LENGTH))
      ?.find((length) => this.secrets.has(text.slice(at, at + length)));
    if (long || this.short.size === 0) return long ?? 0;
    for (let length = Math.min(PREFIX_LENGTH - 1, text.length - at); length > 0; length--) {
      const where = this.short.get(text.slice(at, at + length));
      if (where === "anywhere" || (where && !WORD.test(text[at - 1] ?? "") && !WORD.test(text[at + length] ?? "")))
        return length;
    }
    return 0;
  }

  mask(text: string): string {
    if (this.idle) return text;
    let masked = "";
    // Secrets may overlap, so the search goes on inside a match.
    let coveredTo = 0;
    for (let at = 0; at < text.length; at++) {
      const length = this.lengthAt(text, at);
      if (length === 0) continue;
      if (at >= coveredTo) masked += text.slice(coveredTo, at) + MASK;
      coveredTo = Math.max(coveredTo, at + length);
    }
    return masked + text.slice(coveredTo);
  }

  holdsSecret(text: string): boolean {
    return this.mask(text) !== text;
  }

  /** A copy of JSON-like data with every string masked. */
  maskDeep<T>(value: T): T {
    if (this.idle) return value;
    if (typeof value === "string") return this.mask(value) as T;
    if (Array.isArray(value)) return value.map((item: unknown) => this.maskDeep(item)) as T;
    if (!isRecord(value)) return value;
    const maskEntry = ([key, item]: [string, unknown]) => {
      if (/vars$|^meta$/.test(key)) return [key, this.maskUsersData(item)];
      return [key, STRUCTURAL_KEYS.has(key) ? item : this.maskDeep(item)];
    };
    return Object.fromEntries(Object.entries(value).map(maskEntry)) as T;
  }

  /** Here the keys are the user's, so none is structural, and a number may be a secret too. */
  private maskUsersData(value: unknown): unknown {
    if (Array.isArray(value)) return value.map((item) => this.maskUsersData(item));
    if (isRecord(value))
      return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, this.maskUsersData(item)]));
    const isScalar = typeof value === "string" || typeof value === "number" || typeof value === "bigint";
    return isScalar && this.holdsSecret(String(value)) ? this.mask(String(value)) : value;
  }
}
