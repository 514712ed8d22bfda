// The tabs, columns and types of a Binding's last successful run.
import { join } from "node:path";
import { readIfPresent, readRecord, writeAtomically } from "../config/files.js";
import { jsonDocument } from "../config/json.js";
import type { Column } from "../data/batch.js";
import { arrowTypeName } from "../data/type-names.js";
import { failure } from "../errors/diagnostics.js";
import type { History } from "./history.js";

const VERSION = "dre/schema-snapshot/v1";

export interface TabShape {
  readonly name: string;
  readonly columns: readonly { readonly name: string; readonly type: string }[];
}

export function shapeOf(name: string, columns: readonly Column[]): TabShape {
  return {
    name,
    columns: columns.map(({ name: column, type }) => ({
      name: column,
      type: type.kind === "numeric" ? "Numeric" : arrowTypeName(type),
    })),
  };
}

const pathOf = ({ targetPath, report, binding }: History) => join(targetPath, "schema", report, `${binding}.json`);
const documentOf = (tabs: readonly TabShape[]) => jsonDocument({ schema_version: VERSION, tabs });

export function saveSnapshot(history: History, tabs: readonly TabShape[]): void {
  if (readIfPresent(pathOf(history)) !== documentOf(tabs)) writeAtomically(pathOf(history), documentOf(tabs));
}

function differences<T extends { name: string }>(
  before: readonly T[],
  after: readonly T[],
  what: (name: string) => string,
  compare: (a: T, b: T) => string[],
): string[] {
  // A repeated name is matched by its turn.
  const keyed = (items: readonly T[]) => {
    const turns = new Map<string, number>();
    return new Map(
      items.map((item) => [
        `${turns.set(item.name, (turns.get(item.name) ?? 0) + 1).get(item.name)} ${item.name}`,
        item,
      ]),
    );
  };
  const [old, now] = [keyed(before), keyed(after)];
  return [
    ...[...old].filter(([key]) => !now.has(key)).map(([, { name }]) => `${what(name)} was removed.`),
    ...[...now].flatMap(([key, item]) =>
      old.has(key) ? compare(old.get(key)!, item) : `${what(item.name)} was added.`,
    ),
  ];
}

function tabDifferences(before: TabShape, after: TabShape): string[] {
  const column = (name: string) => `The column "${name}" of the tab "${after.name}"`;
  const changes = differences(before.columns, after.columns, column, (a, b) =>
    a.type === b.type ? [] : [`${column(a.name)} changed from ${a.type} to ${b.type}.`],
  );
  const isReordered =
    changes.length === 0 && before.columns.some(({ name }, index) => name !== after.columns[index]!.name);
  return isReordered ? [`The columns of the tab "${after.name}" changed order.`] : changes;
}

/** One sentence for each change. With no snapshot there is none. */
export function driftFrom(history: History, tabs: readonly TabShape[]): string[] {
  const snapshot = readRecord<{ schema_version?: string; tabs: TabShape[] }>(pathOf(history), "Delete the file.");
  if (!snapshot) return [];
  if (snapshot.schema_version === VERSION)
    return differences(snapshot.tabs, tabs, (name) => `The tab "${name}"`, tabDifferences);
  throw failure(
    "schema-drift",
    `The snapshot ${pathOf(history)} has a format that this DRE cannot read.`,
    undefined,
    "Upgrade DRE, or delete the file.",
  );
}
