function write(value: unknown, margin: string, sortKeys: boolean): string {
  if (typeof value === "bigint") return value.toString();
  if (typeof value !== "object" || value === null) return JSON.stringify(value) ?? "null";
  const inner = `${margin}  `;
  const enclose = (open: string, members: string[], close: string) =>
    members.length === 0 ? open + close : `${open}\n${inner}${members.join(`,\n${inner}`)}\n${margin}${close}`;
  if (Array.isArray(value))
    return enclose(
      "[",
      value.map((item) => write(item, inner, sortKeys)),
      "]",
    );
  const record = value as Record<string, unknown>;
  const keys = Object.keys(record).filter((key) => record[key] !== undefined);
  if (sortKeys) keys.sort(byCodePoint);
  return enclose(
    "{",
    keys.map((key) => `${JSON.stringify(key)}: ${write(record[key], inner, sortKeys)}`),
    "}",
  );
}

export function byCodePoint(a: string, b: string): number {
  let index = 0;
  while (index < a.length && a.charCodeAt(index) === b.charCodeAt(index)) index++;
  return (a.codePointAt(index) ?? -1) - (b.codePointAt(index) ?? -1);
}

/** An indented document in which big integers keep every digit. */
export function jsonDocument(value: unknown): string {
  return `${write(value, "", false)}\n`;
}

/** The same with keys sorted at every depth, numeric-looking ones too, so that equal content gives equal bytes. */
export function canonicalJson(value: unknown): string {
  return `${write(value, "", true)}\n`;
}

/** One line of JSON. A raw line break never occurs inside a JSON string, so only layout is removed. */
export function jsonLine(value: unknown): string {
  return `${write(value, "", false).replace(/\n */g, "")}\n`;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
