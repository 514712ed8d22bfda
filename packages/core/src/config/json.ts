function write(value: unknown, margin: string, sortKeys: boolean): string {
  if (typeof value === "bigint") return value.toString();
  if (typeof value !== "object" || value === null) return JSON.stringify(value) ?? "null";
  const inner = `${margin}  `;
  let members = "";
  if (Array.isArray(value)) {
    for (const item of value) members += `${members && ","}\n${inner}${write(item, inner, sortKeys)}`;
    return members ? `[${members}\n${margin}]` : "[]";
  }
  const keys = Object.keys(value);
  if (sortKeys) keys.sort(byCodePoint);
  for (const key of keys) {
    const member = (value as Record<string, unknown>)[key];
    if (member !== undefined)
      members += `${members && ","}\n${inner}${JSON.stringify(key)}: ${write(member, inner, sortKeys)}`;
  }
  return members ? `{${members}\n${margin}}` : "{}";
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
