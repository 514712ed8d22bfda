// `when` and `on_empty`: whether an output is made, and with which tabs.
import { failure } from "../../errors/diagnostics.js";
import { listed } from "../../errors/nearest.js";
import type { LogLevel } from "../../plugin/host.js";
import type { Query } from "../../project/model.js";
import { conditionOf } from "../../project/output-templates.js";
import type { BindingRun } from "../binding-run.js";
import type { Product } from "./product.js";
import { renderTemplate } from "./scope.js";

const namesOf = (queries: readonly Query[]) => queries.map(({ name }) => name);

/** A message or a document has no tab to leave out. */
export function canDropTabs({ prepared }: Product): boolean {
  return !prepared.output.isMessage && prepared.format.templateLanguage === undefined;
}

function applyOnEmpty(product: Product, say: (level: LogLevel, message: string) => void): void {
  const { output, label } = product.prepared;
  const empty = output.queries.filter(({ name }) => product.results.get(name)!.rowCount === 0);
  if (empty.length === 0) return;
  product.noData = namesOf(empty);
  const refuse = (queries: readonly Query[]): never => {
    product.reason = "no_data";
    throw failure(
      "no-data",
      `No rows came from ${listed(namesOf(queries))}, and \`on_empty\` is \`fail\`.`,
      queries.find(({ onEmpty }) => onEmpty === "fail")?.at ?? output.at,
    );
  };
  const failing = empty.filter(({ onEmpty }) => onEmpty === "fail");
  if (failing.length > 0) refuse(failing);
  if (canDropTabs(product)) product.dropped = namesOf(empty.filter(({ onEmpty }) => onEmpty === "skip"));
  const none = `no rows came from ${listed(product.noData)}`;
  if (empty.length < output.queries.length) {
    if (product.dropped.length > 0) say("info", `${label}: left out, having no rows: ${listed(product.dropped)}.`);
    const unremarked = empty.filter(({ onEmpty }) => onEmpty === undefined);
    if (unremarked.length > 0) say("info", `${label}: no rows came from ${listed(namesOf(unremarked))}.`);
    return;
  }

  // Where the queries and the output disagree, the queries win.
  const insists = empty.some(({ onEmpty }) => onEmpty === "continue");
  const hasNothingLeft = product.dropped.length === empty.length;
  if (output.onEmpty === "fail" && !insists) refuse(empty);
  if (hasNothingLeft || (output.onEmpty === "skip" && !insists)) {
    [product.skipped, product.reason] = [true, "no_data"];
    if (output.onEmpty === "continue")
      say("warn", `${label}: every query has \`on_empty: skip\`, which wins over the output's \`continue\`.`);
    product.note = `Skipped: ${none}.`;
  } else if (output.onEmpty === "continue") say("warn", `${label} is empty: ${none}.`);
  else
    say(
      "warn",
      `${label} is written empty: a query's \`on_empty: continue\` wins over the output's \`${output.onEmpty}\`.`,
    );
}

/** Marks the product as skipped, or notes its empty and dropped tabs. Throws `no-data` where that is asked for. */
export async function judge(run: BindingRun, product: Product): Promise<void> {
  const { when } = product.prepared.output;
  if (when) {
    product.when =
      typeof when.value === "boolean" ? when.value : (await renderTemplate(run, product, conditionOf(when))) !== "";
    product.skipped = !product.when;
  }
  if (product.skipped) product.note = "Skipped: `when` is false.";
  else applyOnEmpty(product, product.row ? () => {} : run.reporter.log);
}
