import { Decimal, Dict, operation, Template, type Value } from "@dre/jinja";
import { DEFAULT_TEXT } from "../../builtin/message.js";
import { escapeMarkdown } from "../../config/secrets.js";
import { SECONDS_PER_DAY } from "../../data/calendar.js";
import { compileStrftime } from "../../data/strftime.js";
import { labelOf } from "../../project/model.js";
import { localeOf } from "../../template/locales.js";
import { exactOf, formatNumber } from "../../template/number-filters.js";
import type { BindingRun } from "../binding-run.js";
import { StandIns } from "./linking.js";
import type { Product } from "./product.js";
import { maxRowsOf, renderNode, renderTemplate } from "./scope.js";

let defaultTemplate: Template | undefined;

export const dateText = (days: number) => compileStrftime("%F")(days * SECONDS_PER_DAY);

function renderDefault(run: BindingRun, product: Product): Promise<string> {
  const locale = localeOf(run.binding.locale)!;
  const shown = operation([], (value: Value) => {
    const number =
      typeof value === "bigint" || typeof value === "number" || value instanceof Decimal ? exactOf(value) : undefined;
    return number ? formatNumber(number, number.unscaled % 10n ** BigInt(number.scale) === 0n ? 0 : 2, locale) : value;
  });
  const { tabs, output } = product.prepared;
  const titles = () =>
    new Dict([
      ...tabs.map(({ query, name }) => [query, name] as const),
      ...(output.forEach ? [[output.forEach.query, output.forEach.query] as const] : []),
    ]);
  defaultTemplate ??= new Template(DEFAULT_TEXT, "the default message");
  return renderTemplate(run, product, defaultTemplate, {
    escape: escapeMarkdown,
    filters: { shown },
    names: { titles },
  });
}

/** Sets the product's title and text, or marks it skipped when the text is blank. */
export async function composeMessage(run: BindingRun, product: Product): Promise<void> {
  const { output, label } = product.prepared;
  const [textNode, titleNode] = [output.options.entries.get("text"), output.options.entries.get("title")];
  const standIns = new StandIns();
  const linking = { standIns, rewriteData: standIns.rewrite };
  const markdown = { ...linking, escape: escapeMarkdown };
  let text: string;
  if (output.templateFile)
    text = await renderTemplate(run, product, run.project.files.template(output.templateFile), markdown);
  else text = await (textNode ? renderNode(run, product, textNode, markdown) : renderDefault(run, product));
  if (text.trim() === "") {
    [product.skipped, product.note] = [true, "Skipped: the message is empty."];
    return;
  }
  const usualTitle = `${run.binding.report.name}: ${dateText(run.plan.templates.facts.date)}`;
  const title = titleNode ? (await renderNode(run, product, titleNode, linking)).replace(/\s+/g, " ").trim() : "";
  standIns.requireUnaltered(title + text);
  if (standIns.printed.size > 0) product.awaited = [...standIns.printed];
  product.message = { title: title || usualTitle, text: text.trim() };

  const maxRows = maxRowsOf(product.prepared);
  for (const { name } of output.queries.filter((query) => product.results.get(query.name)!.rowCount > maxRows)) {
    const warning = `${label} sees only the first ${maxRows} rows of "${name}". Aggregate in SQL, or raise \`max_rows\`.`;
    await run.host.shared(`${labelOf(run.binding)} ${warning}`, async () => run.reporter.log("warn", warning));
  }
}
