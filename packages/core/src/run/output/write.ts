// The format stage for one product: its tables go in, and whole files come out.
import { createHash } from "node:crypto";
import { renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename } from "node:path";
import { hasJinja, type Template } from "@dre/jinja";
import { parseTemplate, templateOf } from "../../config/jinja.js";
import { failure } from "../../errors/diagnostics.js";
import { DreError, type ErrorDetails, systemCodeOf, toDreError } from "../../errors/error.js";
import type { FormatJob, Table } from "../../plugin/format.js";
import { templatedStrings } from "../../project/output-templates.js";
import type { StoredFile } from "../../records/journal.js";
import { isOutOfSpace } from "../../records/target-path.js";
import type { BindingRun } from "../binding-run.js";
import type { PreparedOutput } from "../job.js";
import { DraftFile } from "./draft-file.js";
import type { Product } from "./product.js";
import { noNullIn, renderTemplate, type ScopeOptions } from "./scope.js";

/** A whole file that has no name yet. */
export interface Draft {
  readonly path: string;
  readonly suffix: string;
  readonly size: number;
  readonly sha256: string | undefined;
}

const optionTemplates = new WeakMap<PreparedOutput, Map<string, Template>>();

/** A format hands over only the text, so its place is found by that. One of the format's own making has none. */
function optionTemplate({ output: { options, at } }: PreparedOutput, text: string): Template {
  const node = templatedStrings([...options.entries.values()]).find((string) => string.text === text);
  return node ? templateOf(node) : parseTemplate(text, at.file, at.line);
}

function renderOption(run: BindingRun, product: Product, text: string, options?: ScopeOptions): Promise<string> {
  if (!hasJinja(text)) return Promise.resolve(text);
  const { prepared } = product;
  const known = optionTemplates.get(prepared) ?? new Map<string, Template>();
  optionTemplates.set(prepared, known);
  if (!known.has(text)) known.set(text, optionTemplate(prepared, text));
  return renderTemplate(run, product, known.get(text)!, options);
}

function rendering(
  run: BindingRun,
  product: Product,
): Omit<FormatJob<unknown>, "options" | "tabs" | "tables" | "sink"> {
  const { report, now, calendar, locale } = run.plan.templates.facts;
  return {
    run: { report, now: now.seconds, timezone: calendar.timezone, locale },
    render: (text) => renderOption(run, product, text),
    async renderSecret(text) {
      const secret = await renderOption(run, product, text, noNullIn("a password"));
      run.project.masker.add(secret);
      return secret;
    },
    renderDocument: async (document) => (await import("./document.js")).renderDocument(run, product, document),
  };
}

/** The draft is all that a format writes in the target path, so any other full disk is that of its own files. */
function blameFor(error: unknown, file: DraftFile): ErrorDetails {
  if (!isOutOfSpace(error)) return { code: "format-failed" };
  if (file.hasFailed) return { code: "target-path-unwritable" };
  return { code: "format-failed", hint: `Free some space in the temporary folder, ${tmpdir()}, or set TMPDIR.` };
}

async function writeDraft(
  run: BindingRun,
  product: Product,
  tables: AsyncIterable<Table>,
  suffix: string,
  options: unknown,
): Promise<Draft> {
  const { format, output, label, tabs } = product.prepared;
  const path = run.scratchPath();
  const hash = product.row ? createHash("sha256") : undefined;
  const file = new DraftFile(path);
  const write = async (bytes: Uint8Array) => {
    run.host.signal.throwIfAborted();
    hash?.update(bytes);
    await file.append(bytes);
  };
  try {
    try {
      await format.write({ options, tabs, tables, sink: { write }, ...rendering(run, product) }, run.host);
    } finally {
      file.close();
    }
    return { path, suffix, size: file.size, sha256: hash?.digest("hex") };
  } catch (error) {
    rmSync(path, { force: true });
    const { message, details } = toDreError(error, { ...blameFor(error, file), at: output.at });
    throw new DreError(`Writing ${label} failed: ${message}`, { ...details, cause: error });
  }
}

/**
 * What a tab adds to its file's name, with unsafe characters as `_`. The declared count of tabs decides, so that names
 * stay the same on a day when one is dropped.
 */
export function suffixFor({ format, options, tabs, output }: PreparedOutput, tab: string): string {
  const hasOneFile = tabs.length <= 1 || output.isMessage || format.combinesTables?.(options);
  return hasOneFile ? "" : `_${tab.replace(/[<>:"/\\|?*\0-\x1f]/g, "_")}`;
}

async function* startingWith<T>(first: T, rest?: AsyncIterator<T>): AsyncGenerator<T> {
  yield first;
  if (rest) yield* { [Symbol.asyncIterator]: () => rest };
}

/** No tables make no file. */
export async function writeDrafts(run: BindingRun, product: Product, tables: AsyncIterable<Table>): Promise<Draft[]> {
  const { format, options, tabs } = product.prepared;
  const drafts: Draft[] = [];
  if (format.combinesTables?.(options)) {
    const rest = tables[Symbol.asyncIterator]();
    const first = await rest.next();
    // A per-row document may have no query beside its driver.
    if (first.done)
      return tabs.length === 0 && product.row ? [await writeDraft(run, product, tables, "", options)] : [];
    return [await writeDraft(run, product, startingWith(first.value, rest), "", options)];
  }
  for await (const table of tables)
    drafts.push(await writeDraft(run, product, startingWith(table), suffixFor(product.prepared, table.name), options));
  return drafts;
}

export function writeMessageDraft(run: BindingRun, product: Product): Promise<Draft> {
  return writeDraft(run, product, storedTables(product), "", product.message);
}

export async function* storedTables({ prepared, results, dropped }: Product): AsyncGenerator<Table> {
  for (const tab of prepared.tabs.filter(({ query }) => !dropped.includes(query))) {
    const { columns, rowCount, batches } = results.get(tab.query)!;
    yield { columns, rowCount, batches, ...tab };
  }
}

/** Gives a draft its final name, which is relative to the run folder. */
export function publish(
  run: BindingRun,
  { prepared }: Product,
  { path, suffix, size, sha256 }: Draft,
  name: string,
  mediaType = prepared.format.mediaType,
): StoredFile {
  const finalPath = run.placeFor(name);
  try {
    renameSync(path, finalPath);
  } catch (error) {
    if (systemCodeOf(error) !== "ENAMETOOLONG") throw error;
    throw failure(
      "render-failed",
      `The file name of ${prepared.label} is too long for this disk: ${Buffer.byteLength(basename(name))} bytes, where most allow 255.`,
      prepared.output.at,
      `Shorten ${prepared.output.fileName ? "its `file_name`" : "the last part of its first destination's `path`"}.`,
    );
  }
  return {
    path: run.storedPath(finalPath),
    name: name.slice(name.lastIndexOf("/") + 1),
    size,
    mediaType,
    sha256,
    suffix: suffix || undefined,
  };
}
