// What a number format code is for. Showing a value in one is numfmt's job: see sheet/display.ts.

type FormatKind = "general" | "number" | "date" | "text";

const ELAPSED = /\[(h+|m+|s+)\]/i;
/** Quoted text, a bracketed tag, or a character that `\`, `_` or `*` takes as its own. */
const LITERAL = /"[^"]*"|\[[^[\]]*\]|[\\_*]./gsu;
const TAG =
  /^\[(h+|m+|s+|black|blue|cyan|green|magenta|red|white|yellow|color ?\d+|[<>=]{1,2} ?-?[\d.]+(e[+-]?\d+)?|\$.*|dbnum\d|natnum\d+)\]$/i;
const MAX_CODE_LENGTH = 255;

function withoutLiterals(code: string): string {
  return code.replace(LITERAL, (literal) => ELAPSED.exec(literal[0] === "[" ? literal : "")?.[1] ?? "");
}

export function formatKind(code: string): FormatKind {
  const bare = withoutLiterals(code);
  if (/^general$/i.test(code)) return "general";
  if (/[ymdhs]|a\/p/i.test(bare)) return "date";
  return bare.includes("@") && !/[0#?;]/.test(bare) ? "text" : "number";
}

/** Why Excel would refuse a code, if it would. */
export function formatProblem(code: string): string | undefined {
  if (code === "" || code.length > MAX_CODE_LENGTH) return `must be 1 to ${MAX_CODE_LENGTH} characters long`;
  const bare = withoutLiterals(code);
  if (bare.includes('"')) return "has an unbalanced quote";
  if (/[[\]]/.test(bare)) return "has unbalanced brackets";
  if (/[\\_*]/.test(bare)) return "must not end in `\\`, `_` or `*`";
  const tag = code.match(LITERAL)?.find((literal) => literal[0] === "[" && !TAG.test(literal));
  if (tag) return `has \`${tag}\`, which is not a colour, a condition, a currency or an elapsed time`;
  const sections = bare.split(";");
  if (sections.length > 4) return "must have at most four `;` sections";
  const hasBareLetter = /[a-z]/i.test(bare.replace(/general|am\/pm|a\/p|e[+-]|[ymdhs]/gi, ""));
  // In `0 days` the letters are date parts, which cannot stand beside digits other than a second's decimals.
  const mixesKinds = sections.some(
    (section) => /[ymdhs]/i.test(section) && /[0#?]/.test(section.replace(/s[.,]0+/gi, "")),
  );
  return hasBareLetter || mixesKinds ? 'must have its literal text in quotes, as in `0.0 "kg"`' : undefined;
}
