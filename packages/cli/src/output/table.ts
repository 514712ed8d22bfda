/** Rows as lines with aligned columns. */
export function table(rows: readonly (readonly string[])[]): string {
  const widths =
    rows[0]?.map((_, column) => rows.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0)) ?? [];
  return rows
    .map(
      (row) =>
        `${row
          .map((cell, column) => cell.padEnd(widths[column]!))
          .join("  ")
          .trimEnd()}\n`,
    )
    .join("");
}

export function bindingLabel({
  report,
  set,
}: {
  readonly report?: string | undefined;
  readonly set?: string | null | undefined;
}): string {
  return set === null || set === undefined ? (report ?? "") : `${report}/${set}`;
}
