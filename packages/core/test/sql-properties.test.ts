import fc from "fast-check";
import { expect, test } from "vitest";
import { quoteIdentifier, stringLiteral } from "../src/plugin/dialect.js";
import { splitStatements } from "../src/template/sql-scanner.js";
import { project, report } from "./support/project.js";

const SEED = 11;
const awkward = fc.string({
  unit: fc.constantFrom(...Array.from("'\"`\\;$-/*#\n eé😀"), "--", "/*", "*/", "$$", "''"),
  maxLength: 12,
});

const dialects = [
  { identifierQuote: '"' },
  { identifierQuote: '"', strings: ["escape", "dollar", "tagged"], comments: ["nested"] },
  {
    identifierQuote: "`",
    backslashEscapes: true,
    doubleQuotedStrings: true,
    strings: ["raw", "triple"],
    comments: ["hash"],
  },
];

test.each(dialects)("statements split where they were joined, whatever they quote: %j", (dialect) => {
  const piece = fc.oneof(
    awkward.map((text) => stringLiteral(text, dialect)),
    awkward.map((text) => quoteIdentifier(`n${text}`, dialect)),
    awkward.map((text) => `-- ${text.replaceAll("\n", "")}\n`),
    awkward.map((text) => `/* ${text.replaceAll("*", "")} */`),
  );
  const statement = fc.array(piece).map((pieces) => `select ${pieces.join(" , ")} 1`);
  const property = fc.property(fc.array(statement), (statements) => {
    expect(splitStatements(statements.join(";\n"), dialect).map(({ sql }) => sql)).toEqual(statements);
  });
  fc.assert(property, { seed: SEED, numRuns: 300 });
});

test("DuckDB reads back any text through `literal`, and a bare print either does the same or is refused", async () => {
  const texts = fc.sample(awkward, { seed: SEED, numRuns: 60 });
  const hexOf = (text) => Buffer.from(text).toString("hex").toUpperCase();
  const sets = texts.map((text, index) => ({ name: `s${index}`, vars: { text } }));
  const outcomes = async (printed) => {
    const output = { format: "message", text: "={{ results.q.value }}" };
    const { bindings } = await project(report(`select hex(${printed})`, { sets, output })).run({ set: "all" });
    return bindings.map(({ results }) => results.error_code ?? results.output_results[0].message.text.slice(1));
  };
  expect(await outcomes("{{ var('text') | literal }}")).toEqual(texts.map(hexOf));
  expect(await outcomes("'{{ var('text') }}'")).toEqual(
    texts.map((text) => (text.includes("'") ? "compile-failed" : hexOf(text))),
  );
});
