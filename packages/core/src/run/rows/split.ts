// Splits a per-row output's results by key, and refuses whatever would make a row's copy wrong.
import { type Batch, type Column, isNull } from "../../data/batch.js";
import { rowsOf } from "../../data/rows.js";
import { textReaderFor } from "../../data/spelling.js";
import { failure } from "../../errors/diagnostics.js";
import type { DreError } from "../../errors/error.js";
import { counted, listed, suggestion } from "../../errors/nearest.js";
import { withSuffix } from "../../plugin/placement.js";
import type { ForEach } from "../../project/model.js";
import { RowValue } from "../../template/values.js";
import type { BindingRun } from "../binding-run.js";
import { DEVICE_NAME } from "../output/paths.js";
import { Product } from "../output/product.js";
import { noNullIn, renderNode } from "../output/scope.js";
import { suffixFor } from "../output/write.js";
import { Slices } from "./slices.js";

const MAX_NAME_BYTES = 100;
const utf8 = new TextEncoder();
const nameRoom = new Uint8Array(MAX_NAME_BYTES);
const ORPHAN_KEYS_SHOWN = 10;
/** Between the parts of a composite key while comparing, where `_` would confuse `a_b`,`c` with `a`,`b_c`. */
const SEPARATOR = "\0";

const shown = (identity: string) => identity.replaceAll(SEPARATOR, "_");

/** Letters and digits of any script, `.`, `-` and `_`, cut to 100 bytes on a character boundary. */
function fileStemOf(key: string): string {
  const safe = key.replace(/[^\p{L}\p{M}\p{N}._-]/gu, "_");
  const { read } = utf8.encodeInto(safe, nameRoom);
  return safe.slice(0, read).replace(/^\.{0,2}$/, "_");
}

function keyReader(
  { key, at }: ForEach,
  query: string,
  columns: readonly Column[],
): (batch: Batch) => (row: number) => string | null {
  const names = columns.map(({ name }) => name);
  const absent = key.find((name) => !names.includes(name));
  if (absent !== undefined)
    throw failure(
      "for-each-failed",
      `The query "${query}" has no key column "${absent}".`,
      at,
      suggestion(absent, names, "It has"),
    );
  return (batch) => {
    const parts = key
      .map((name) => names.indexOf(name))
      .map((index) => ({
        vector: batch.vectors[index]!,
        read: textReaderFor(columns[index]!.type, batch.vectors[index]!),
      }));
    return (row) => {
      let identity: string | undefined;
      for (const { vector, read } of parts) {
        if (isNull(vector, row)) return null;
        identity = identity === undefined ? read(row) : identity + SEPARATOR + read(row);
      }
      return identity ?? "";
    };
  };
}

export class Split {
  readonly keys: string[] = [];
  orphanRows = 0;
  private readonly slices = new Map<string, Slices>();
  private readonly forEach: ForEach;

  constructor(
    private readonly run: BindingRun,
    readonly whole: Product,
  ) {
    this.forEach = whole.prepared.output.forEach!;
  }

  private refuse(message: string, hint?: string): DreError {
    return failure("for-each-failed", message, this.forEach.at, hint);
  }

  /** `keysByPath` holds the files that the Binding's other per-row outputs will write. */
  async prepare(keysByPath: Map<string, string>): Promise<void> {
    const { tabs, format, options } = this.whole.prepared;
    if (tabs.length === 0 && !format.combinesTables?.(options))
      throw this.refuse(
        "No row would get a file: the driver goes in none, and the output has no other query.",
        "Add a query that returns the rows of each file, with the key column.",
      );
    const owners = await this.readKeys();
    for (const { name } of this.whole.prepared.output.queries) await this.slice(name, owners);
    if (this.keys.length === 0 && this.whole.prepared.output.onEmpty === "fail") {
      this.whole.reason = "no_data";
      throw failure(
        "no-data",
        `No rows came from the driver "${this.forEach.query}", and \`on_empty\` is \`fail\`.`,
        this.forEach.at,
      );
    }
    await this.checkFileNames(keysByPath);
  }

  private async readKeys(): Promise<Map<string, number>> {
    const { query, key } = this.forEach;
    const driver = this.whole.results.get(query);
    if (!driver) throw this.refuse(`The driver "${query}" returns no result set.`);
    const readerFor = keyReader(this.forEach, query, driver.columns);
    const owners = new Map<string, number>();
    const labels = key.length > 1 ? new Set<string>() : undefined;
    for await (const batch of driver.batches) {
      const read = readerFor(batch);
      for (let row = 0; row < batch.length; row++) {
        const identity = key.length === 0 ? String(owners.size + 1) : read(row);
        if (identity === null) throw this.refuse(`Row ${owners.size + 1} of the driver "${query}" has a null key.`);
        if (owners.has(identity))
          throw this.refuse(
            `Two rows of the driver "${query}" have the same key, ${shown(identity)}.`,
            "Make the key unique, or add a column to `key`.",
          );
        if (labels && labels.size === labels.add(shown(identity)).size)
          throw this.refuse(`Two rows' keys both read ${shown(identity)}, so they would get the same file name.`);
        owners.set(identity, this.keys.push(shown(identity)) - 1);
      }
    }
    return owners;
  }

  private async slice(query: string, owners: ReadonlyMap<string, number>): Promise<void> {
    const result = this.whole.results.get(query)!;
    const readerFor = keyReader(this.forEach, query, result.columns);
    const slices = new Slices(result.columns, owners.size, this.run.scratchPath());
    this.slices.set(query, slices);
    const orphanKeys = new Set<string>();
    let orphans = 0;
    await slices.fill(result, (batch, isFirstPass) => {
      this.run.host.signal.throwIfAborted();
      const read = readerFor(batch);
      const found = new Int32Array(batch.length);
      for (let row = 0; row < batch.length; row++) {
        const identity = read(row);
        const owner = identity === null ? undefined : owners.get(identity);
        found[row] = owner ?? -1;
        if (owner !== undefined || !isFirstPass) continue;
        orphans++;
        if (orphanKeys.size < ORPHAN_KEYS_SHOWN) orphanKeys.add(shown(identity ?? "null"));
      }
      return found;
    });
    if (orphans === 0) return;
    this.orphanRows += orphans;
    const message = `"${query}" has ${counted(orphans, "orphan row")}, whose key the driver lacks: ${listed(orphanKeys)}.`;
    if (this.forEach.onOrphanRows === "fail") throw this.refuse(message);
    this.run.reporter.log("warn", `${this.whole.prepared.label}: ${message} They go in no copy.`);
  }

  /** A row's file within the run folder. `fileName` is its rendered `file_name`, if the output has one. */
  pathOf(key: string, fileName: string | undefined, suffix: string): string {
    const { stem, extension } = this.whole.prepared;
    return `${stem}/${fileName === undefined ? fileStemOf(key) + suffix + extension : withSuffix(fileName, suffix)}`;
  }

  private async checkFileNames(keysByPath: Map<string, string>): Promise<void> {
    const { prepared } = this.whole;
    const suffixes = prepared.tabs.map(({ name }) => suffixFor(prepared, name));
    const note = (key: string, fileName?: string) => {
      for (const suffix of suffixes[0] ? suffixes : [""]) {
        const folded = this.pathOf(key, fileName, suffix).normalize().toLowerCase();
        if (keysByPath.has(folded))
          throw this.refuse(
            `The rows ${keysByPath.get(folded)} and ${key} would get the same file name.`,
            "Set a `file_name` that tells them apart, and give each per-row output a `name`.",
          );
        keysByPath.set(folded, key);
      }
    };
    if (!prepared.output.fileName) return this.keys.forEach((key) => note(key));
    for await (const product of this.rows()) {
      // A name that cannot be rendered fails its own row later.
      const fileName = await this.fileNameOf(product).catch(() => undefined);
      if (fileName !== undefined) note(product.key!, fileName);
    }
  }

  /** Undefined when the output has no `file_name`. */
  async fileNameOf(product: Product): Promise<string | undefined> {
    const node = this.whole.prepared.output.fileName;
    const name = node && (await renderNode(this.run, product, node, noNullIn("`file_name`"))).trim();
    const isUnsafeHere = process.platform === "win32" && (name?.includes(":") || DEVICE_NAME.test(name ?? ""));
    if (name === undefined || !(/^\.{0,2}$|[/\\\0-\x1f]/.test(name) || isUnsafeHere)) return name;
    const hint = "Build `file_name` from the key, or take out what a name cannot hold, as with | replace('/', '-').";
    throw failure("render-failed", "`file_name` must render to a single file name, with no folder.", node!.at, hint);
  }

  /** A fresh product for each driver row that is wanted, in order. */
  async *rows(isWanted: (key: string, index: number) => boolean = () => true): AsyncGenerator<Product> {
    const { prepared, results } = this.whole;
    const { columns, batches } = results.get(this.forEach.query)!;
    let index = 0;
    for await (const batch of batches) {
      for (const cells of rowsOf(columns, batch)) {
        const owner = index++;
        const key = this.keys[owner]!;
        if (!isWanted(key, owner)) continue;
        const slices = new Map(Array.from(this.slices, ([query, all]) => [query, all.of(owner)]));
        yield new Product(prepared, slices, {
          key,
          each: new RowValue(columns, cells, this.run.plan.templates.facts.calendar),
        });
      }
    }
  }

  close(): void {
    for (const slices of this.slices.values()) slices.close();
  }
}
