import { type FormatProblem, type Host, messageOf, type OutputToCheck } from "@dre/core/plugin";
import { isValidFormat } from "numfmt";
import { Assets } from "./assets/assets.js";
import { linkCss } from "./assets/css.js";
import { scanHtml } from "./assets/html.js";
import { COMPUTED, markAddresses, withoutJinja } from "./assets/marks.js";
import type { DocumentOptions, TabOptions } from "./options.js";

export async function documentProblems(
  { tabs, templates = [] }: OutputToCheck<DocumentOptions, TabOptions>,
  host: Host,
): Promise<FormatProblem[]> {
  const problems: FormatProblem[] = tabs.flatMap(({ query, options }) =>
    Object.entries(options.columns)
      .filter(([, { format }]) => format !== undefined && (format === "" || !isValidFormat(format)))
      .map(([name]) => ({ query, message: `\`columns.${name}.format\` is not a valid format code.` })),
  );
  const assets = await Assets.of(host);
  for (const { file, source } of templates) {
    const check = (address: string) => {
      try {
        if (!address.includes(COMPUTED)) assets.embed(address, file);
      } catch (error) {
        problems.push({ code: "invalid-template", message: messageOf(error) });
      }
      return address;
    };
    (/\.css$/i.test(file) ? linkCss : scanHtml)(withoutJinja(markAddresses(source, file)), check);
  }
  return problems;
}
