import { type Column, type ResultStream, type Row, rowsOf, type Session } from "@dre/core/plugin";

export interface ReadResult {
  readonly columns: readonly Column[];
  readonly rows: Row[];
}

export async function readResult({ columns, batches }: ResultStream): Promise<ReadResult> {
  const rows: Row[] = [];
  for await (const batch of batches) for (const row of rowsOf(columns, batch)) rows.push(row);
  return { columns, rows };
}

/** Runs a statement that must have a result set, and reads all of it. */
export async function queryRows(session: Session, sql: string, limit?: number): Promise<ReadResult> {
  const result = await session.execute(sql, limit);
  if (!result) throw new Error(`The statement has no result set: ${sql}`);
  return readResult(result);
}
