import type { YamlNode } from "../../config/yaml.js";
import { type Cell, type Grid, invalidLookup } from "./grid.js";

interface NumberedObject {
  readonly number: number;
  readonly entries: readonly (readonly [string, Cell])[];
}

/** The columns are the union of the keys, in the order first seen. */
export function gridOfObjects(objects: readonly NumberedObject[], file: string): Grid {
  const positions = new Map<string, number>();
  const names: string[] = [];
  const lines = objects.map(({ number, entries }) => {
    const cells: Cell[] = [];
    for (const [name, cell] of entries) {
      const key = name.trim().toLowerCase();
      if (!positions.has(key)) positions.set(key, names.push(name.trim()) - 1);
      if (cells[positions.get(key)!] !== undefined)
        throw invalidLookup(`Row ${number} has the column "${name}" twice.`, file);
      cells[positions.get(key)!] = cell;
    }
    return { number, cells };
  });
  return { file, names, lines };
}

export function gridOfYaml(rows: YamlNode): Grid {
  const cellOf = (node: YamlNode): Cell => {
    if (node.isList || node.isMap)
      throw invalidLookup(`The column "${String(node.key)}" holds a list or a map.`, node.file, node.line);
    return node.value === null || typeof node.value === "string" ? node.value : { typed: node.source };
  };
  const objects = rows.items.map((row) => {
    if (!row.isMap) throw invalidLookup("Each row must be a map of column to value.", row.file, row.line);
    return { number: row.line!, entries: Array.from(row.entries, ([name, node]) => [name, cellOf(node)] as const) };
  });
  return gridOfObjects(objects, rows.file);
}
