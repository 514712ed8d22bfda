const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

/** For a service that reads `&`, `<` and `>` as markup. Quotes stay, so this is not for attributes. */
export function asEntities(text: string): string {
  return text.replace(/[&<>]/g, (character) => ENTITIES[character]!);
}
