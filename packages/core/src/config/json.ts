/** Most keys need no escape, and a test is quicker than `JSON.stringify`. */
const quoted = (key: string) => (/^\w*$/.test(key) ? `"${key}"` : JSON.stringify(key));

/** `margin` is a line break and the indentation, or nothing for a single line. */
function write(value: unknown, margin: string, sortKeys: boolean): string {
  if (typeof value === "bigint") return value.toString();
  if (typeof value !== "object" || value === null) return JSON.stringify(value) ?? "null";
  const inner = margin && `${margin}  `;
  // Joined, since adding to a string would keep every small piece of a large document alive.
  const separator = `,${inner}`;
  if (Array.isArray(value)) {
    const items = value.map((item) => write(item, inner, sortKeys));
    return items.length === 0 ? "[]" : `[${inner}${items.join(separator)}${margin}]`;
  }
  const record = value as Record<string, unknown>;
  const keys = Object.keys(record).filter((key) => record[key] !== undefined);
  if (sortKeys) keys.sort(byCodePoint);
  const members = keys.map((key) => `${quoted(key)}: ${write(record[key], inner, sortKeys)}`);
  return members.length === 0 ? "{}" : `{${inner}${members.join(separator)}${margin}}`;
}

export function byCodePoint(a: string, b: string): number {
  let index = 0;
  while (index < a.length && a.charCodeAt(index) === b.charCodeAt(index)) index++;
  return (a.codePointAt(index) ?? -1) - (b.codePointAt(index) ?? -1);
}

/** An indented document in which big integers keep every digit. */
export function jsonDocument(value: unknown): string {
  return `${write(value, "\n", false)}\n`;
}

/** The same with keys sorted at every depth, numeric-looking ones too, so that equal content gives equal bytes. */
export function canonicalJson(value: unknown): string {
  return `${write(value, "\n", true)}\n`;
}

export function jsonLine(value: unknown): string {
  return `${write(value, "", false)}\n`;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
