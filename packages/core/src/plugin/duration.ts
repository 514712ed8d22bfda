const millisecondsPerUnit: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };

/** Milliseconds in `250ms`, `45s`, `1.5 m`, `2h` or a number of seconds. Undefined for anything else. */
export function parseDuration(duration: string | number): number | undefined {
  const [, amount, unit = "s"] = /^(\d+(?:\.\d*)?|\.\d+) *(ms|s|m|h)?$/.exec(String(duration).trim()) ?? [];
  return amount === undefined ? undefined : Math.round(Number(amount) * millisecondsPerUnit[unit]!);
}
