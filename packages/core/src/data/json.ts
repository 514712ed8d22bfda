/** JSON on one line. Parsing it instead would round big numbers and reorder keys that look like integers. */
export function compactJson(json: string): string {
  return json.replace(/("[^"\\]*(?:\\.[^"\\]*)*")|\s+/g, "$1");
}
