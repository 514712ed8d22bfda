const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

/** For a service that reads `&`, `<` and `>` as markup. Quotes stay, so this is not for attributes. */
export function asEntities(text: string): string {
  return text.replace(/[&<>]/g, (character) => ENTITIES[character]!);
}

/** For HTML's text, and for an attribute in double quotes. */
export function asHtml(text: string): string {
  return asEntities(text).replaceAll('"', "&quot;");
}
