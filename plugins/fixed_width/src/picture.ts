/** A COBOL picture clause, such as `X(10)` or `S9(5)V99`. */
type Picture =
  | { readonly kind: "text"; readonly width: number }
  | {
      readonly kind: "number";
      /** Digits and a written point. A sign that takes room comes on top. */
      readonly width: number;
      readonly signed: boolean;
      readonly wholeDigits: number;
      readonly decimals: number;
      readonly point: "." | "implied";
    };

export const MAX_WIDTH = 100_000;

/** Undefined when it cannot be read. */
export function parsePicture(clause: string): Picture | undefined {
  const symbols = clause
    .trim()
    .toUpperCase()
    .replace(/([X9])\((0*[1-9]\d{0,4})\)/g, (_, symbol: string, count: string) => symbol.repeat(Number(count)));
  if (symbols.length > MAX_WIDTH) return undefined;
  if (/^X+$/.test(symbols)) return { kind: "text", width: symbols.length };
  const [, sign, whole = "", point, fraction = ""] = /^(S?)(9*)(?:([V.])(9+))?$/.exec(symbols) ?? [];
  if (!whole && !fraction) return undefined;
  return {
    kind: "number",
    width: whole.length + fraction.length + (point === "." ? 1 : 0),
    signed: sign === "S",
    wholeDigits: whole.length,
    decimals: fraction.length,
    point: point === "." ? "." : "implied",
  };
}
