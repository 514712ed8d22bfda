import { CellScanner } from "@dre/warehouse";

export interface Field {
  readonly name: string;
  readonly type: string;
  readonly mode?: string;
  readonly precision?: string;
  readonly scale?: string;
  readonly fields?: readonly Field[];
  readonly rangeElementType?: { readonly type: string };
}

/** A reply of `jobs.getQueryResults`. */
export interface Page {
  readonly jobComplete?: boolean;
  readonly schema?: { readonly fields?: readonly Field[] };
  readonly totalRows?: string;
  readonly numDmlAffectedRows?: string;
  readonly pageToken?: string;
  readonly cells: CellScanner;
}

export function parsePage(bytes: Buffer): Page {
  const cells = new CellScanner(bytes);
  const members: Record<string, unknown> = {};
  cells.expect("{");
  do {
    const key = cells.parseKey();
    if (key === "rows") scanRows(cells);
    else members[key] = cells.parseValue();
  } while (cells.take(","));
  cells.expect("}");
  return { ...members, cells };
}

function scanRows(cells: CellScanner): void {
  if (cells.take("[]")) return;
  cells.expect("[");
  do {
    cells.expect('{"f":[{"v":');
    do cells.cell();
    while (cells.take('},{"v":'));
    cells.expect("}]}");
  } while (cells.take(","));
  cells.expect("]");
}
