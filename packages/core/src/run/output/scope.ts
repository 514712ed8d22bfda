// The names that an output's templates see beside the common ones: `results`, `outputs` and `each`.
import { Attributes, Dict, dataText, plain, type Template, type Value } from "@dre/jinja";
import { DEFAULT_MAX_ROWS, type MessageOptions } from "../../builtin/message.js";
import type { YamlNode } from "../../config/yaml.js";
import type { Column } from "../../data/batch.js";
import type { Row } from "../../data/rows.js";
import { toDreError } from "../../errors/error.js";
import type { Output } from "../../project/model.js";
import { liveSetup } from "../../query/live-names.js";
import { headOf } from "../../records/stored-result.js";
import type { RenderSetup } from "../../template/templates.js";
import { ResultValue, RowValue } from "../../template/values.js";
import type { BindingRun } from "../binding-run.js";
import type { PreparedOutput } from "../job.js";
import { linkValue, type StandIns } from "./linking.js";
import type { Product, Summary } from "./product.js";

export interface ScopeOptions extends Pick<RenderSetup, "escape" | "rewriteData" | "refuseNone" | "filters"> {
  readonly names?: Readonly<Record<string, () => Value | Promise<Value>>>;
  /** Every text in the data reads as `x`, to show what a template makes without it. */
  readonly withoutData?: boolean;
  readonly standIns?: StandIns;
}

export function maxRowsOf({ output, options }: PreparedOutput): number {
  return output.isMessage ? (options as MessageOptions).max_rows : DEFAULT_MAX_ROWS;
}

const NOT_STARTED: Summary = { status: "failed", files: [] };

/** For a per-row output with this product's key, that row's. */
export function summaryOf(run: BindingRun, output: Output, { key }: Product): Summary | undefined {
  const whole = run.products.get(output);
  if (!output.forEach || key === null) return whole;
  return run.rowSummaries.get(output)?.get(key) ?? (whole?.error && NOT_STARTED);
}

function outputsValue(run: BindingRun, product: Product, standIns: StandIns | undefined): Value {
  const named = run.binding.outputs.filter((output) => output.name !== undefined && output !== product.prepared.output);
  const valueOf = (name: string, summary: Summary | undefined) =>
    new Attributes("output", {
      status: () => summary?.status ?? "kept",
      location: () => linkValue(name, "location", summary, standIns),
      url: () => linkValue(name, "url", summary, standIns),
      files: () => summary?.files.map((file) => dataText(file.name)) ?? [],
    });
  return new Dict(named.map((output) => [output.name!, valueOf(output.name!, summaryOf(run, output, product))]));
}

function rowOf(run: BindingRun, columns: readonly Column[], cells: Row, withoutData: boolean | undefined): RowValue {
  const shown = withoutData
    ? cells.map((cell, index) => (/^(text|json)$/.test(columns[index]!.type.kind) ? "x" : cell))
    : cells;
  return new RowValue(columns, shown, run.plan.templates.facts.calendar);
}

async function resultsValue(
  run: BindingRun,
  { prepared, results, row }: Product,
  withoutData?: boolean,
): Promise<Value> {
  const entries: [string, Value][] = [];
  const add = (name: string, columns: readonly Column[], rows: readonly Row[], rowCount: number) =>
    entries.push([
      name,
      new ResultValue(name, columns, rows, (cells) => rowOf(run, columns, cells, withoutData), rowCount),
    ]);
  for (const { name } of prepared.output.queries) {
    const result = results.get(name)!;
    add(name, result.columns, await headOf(result, maxRowsOf(prepared)), result.rowCount);
  }
  const driver = prepared.output.forEach?.query;
  if (driver && row) add(driver, row.each.columns, [row.each.cells], 1);
  return Object.freeze(new Dict(entries)) as Dict;
}

const resultValues = new WeakMap<Product, Promise<Value>>();

function setupFor(
  run: BindingRun,
  product: Product,
  { names: extra = {}, withoutData, standIns, ...options }: ScopeOptions,
): RenderSetup {
  const common = liveSetup(run, run.plan.profile, run.dialect);
  const { row } = product;
  return {
    ...common,
    ...options,
    names(name, scope) {
      if (Object.hasOwn(extra, name)) return extra[name]!();
      if (name === "each") return row && (withoutData ? rowOf(run, row.each.columns, row.each.cells, true) : row.each);
      if (name === "outputs") return outputsValue(run, product, standIns);
      if (name !== "results") return common.names(name, scope);
      if (withoutData) return resultsValue(run, product, true);
      if (!resultValues.has(product)) resultValues.set(product, resultsValue(run, product));
      return resultValues.get(product)!;
    },
  };
}

function asRenderFailure(error: unknown): never {
  throw toDreError(error, { code: "render-failed" });
}

export function renderNode(
  run: BindingRun,
  product: Product,
  node: YamlNode,
  options: ScopeOptions = {},
): Promise<string> {
  return run.plan.templates.renderNode(node, setupFor(run, product, options)).catch(asRenderFailure);
}

export function renderTemplate(
  run: BindingRun,
  product: Product,
  template: Template,
  options: ScopeOptions = {},
): Promise<string> {
  return run.plan.templates.render(template, setupFor(run, product, options)).then(plain, asRenderFailure);
}

/** For a value that names a place or a secret, where printing nothing would be a silent mistake. */
export function noNullIn(what: string): Pick<ScopeOptions, "refuseNone"> {
  return { refuseNone: `A null is printed in ${what}. Give it a fallback with | default(...).` };
}
