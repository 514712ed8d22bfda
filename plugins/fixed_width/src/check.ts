import type { FormatProblem, Tab } from "@dre/core/plugin";
import { loadEncoding } from "@dre/text-files";
import type { Options } from "./options.js";

export async function check({ options, tabs }: { options: Options; tabs: readonly Tab[] }): Promise<FormatProblem[]> {
  const queries = tabs.map(({ query }) => query);
  return [...recordProblems(options, queries), ...(await fillProblems(options))];
}

function recordProblems({ records }: Options, queries: readonly string[]): FormatProblem[] {
  if (!records) return [];
  const laidOut = records.map(({ query }) => query);
  return [
    ...laidOut
      .filter((query) => !queries.includes(query))
      .map((query) => ({
        message: `\`records\` names the query "${query}", which this output does not have.`,
        hint: `Its queries are: ${queries.join(", ")}.`,
      })),
    ...queries
      .filter((query) => !laidOut.includes(query))
      .map((query) => ({
        message: `\`records\` has no layout for the query "${query}".`,
        hint: "Add one, or leave the query out of the output with `queries` or `tab: false`.",
      })),
  ];
}

async function fillProblems({
  columns,
  records,
  block,
  encoding: name,
  width_unit,
}: Options): Promise<FormatProblem[]> {
  const encoding = (await loadEncoding(name))!;
  const fields = columns ?? records!.flatMap((record) => record.columns);
  const fills = new Set([block?.fill ?? " ", " ", ...fields.flatMap(({ pad, nullFill }) => [pad, nullFill])]);
  return [...fills].flatMap((fill) => {
    const size = encoding.encode(Buffer.from(fill))?.length;
    if (size === undefined) return { message: `The fill character "${fill}" is not in the \`encoding\` ${name}.` };
    if (size === 1 || width_unit === "chars") return [];
    return { message: `\`width_unit: bytes\` needs one-byte fill characters, and "${fill}" takes ${size} in ${name}.` };
  });
}
