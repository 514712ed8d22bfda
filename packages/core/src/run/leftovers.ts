// What a failed Binding has left undone, and whether a retry can finish it.

import type { BindingRun } from "./binding-run.js";
import type { Product } from "./output/product.js";
import { shellCommand } from "./shell.js";

/** Once deliveries have begun, this code means only that a newer run has taken a delivery's place. */
export const SUPERSEDED = "retry-failed";
/** These follow from the report and its rows alone, so the same rows fail in the same way again. */
const OF_THE_DATA = new Set(["render-failed", "format-failed", "no-data", "invalid-destination-option"]);
const KEYS_SHOWN = 20;

/** `superseded` leaves nothing to do, and `stuck` needs a change to the report or its data. */
export type Outlook = "retry" | "stuck" | "superseded";

export function forbidsKeeping({ binding }: BindingRun): boolean {
  return binding.outputs.some(({ forEach }) => forEach?.keepResults === false);
}

/** `deliveryCodes` are those of every failed delivery, where a product remembers only its first. */
export function outlookOf(run: BindingRun, thrown: unknown, deliveryCodes: Iterable<string | undefined>): Outlook {
  const products = [...run.products.values()];
  // Any other error cut the deliveries short.
  if (!run.resumed || !products.some(({ error }) => error === thrown)) return "retry";
  const ownCodes = products.flatMap(
    ({ rows, error }) => rows?.failed_keys.map(({ code }) => code) ?? (error ? [error.details.code] : []),
  );
  const left = [...deliveryCodes, ...ownCodes].filter((code) => code !== SUPERSEDED);
  if (left.length === 0) return "superseded";
  return !forbidsKeeping(run) && left.every((code) => OF_THE_DATA.has(code ?? "")) ? "stuck" : "retry";
}

/** For the failed rows that correcting the database would mend, though no retry would see it. */
export function correctionHint(run: BindingRun, { rows, prepared }: Product): string | undefined {
  const keys = rows!.failed_keys.filter(({ code }) => OF_THE_DATA.has(code)).map(({ key }) => key);
  if (keys.length === 0 || !run.isRetryable || forbidsKeeping(run)) return undefined;
  const flag = keys.length > KEYS_SHOWN ? "--only-keys" : shellCommand(["--only-keys", keys.join(",")]);
  const how = prepared.output.forEach!.onRowError === "fail" ? "" : ` with ${flag}`;
  const sendsMore = run.job.outputs.some(
    (other) => other !== prepared && other.destinations.some(({ plugin }) => plugin),
  );
  const caveat = sendsMore ? ", which also sends the other outputs again" : "";
  return `A retry sees a change to the report, but not to its data. After correcting the data, repeat the first run${how}${caveat}.`;
}
