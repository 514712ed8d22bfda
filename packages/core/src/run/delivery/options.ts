import * as z from "zod";
import { declaredKeys, type Parsed, parseSettings } from "../../config/settings.js";
import type { Destination } from "../../plugin/destination.js";
import { duration } from "../../plugin/fields.js";
import type { Host } from "../../plugin/host.js";
import type { RetryPolicy } from "../../plugin/retrying.js";

export const RETRY_KEYS = ["retries", "retry_wait", "max_retry_wait"];

/** A destination that has the retry fields takes them as options too. The engine reads those, not the plugin. */
export async function parseDestinationOptions(
  plugin: Destination,
  settings: Readonly<Record<string, unknown>>,
  host: Pick<Host, "resolvePath">,
  deferred?: ReadonlySet<string>,
): Promise<Parsed<unknown> & { readonly retry: RetryPolicy }> {
  const isRetryKey = ([key]: [string, unknown]) => RETRY_KEYS.includes(key) && declaredKeys(plugin.fields).has(key);
  const entries = Object.entries(settings);
  const how = { resolvePath: (path: string) => host.resolvePath(path), deferred };
  const own = await parseSettings(
    plugin.options,
    Object.fromEntries(entries.filter((entry) => !isRetryKey(entry))),
    how,
  );
  if (!entries.some(isRetryKey)) return { ...own, retry: {} };
  const overrides = z.object({ retries: z.int().min(0), retry_wait: duration(), max_retry_wait: duration() }).partial();
  const retry = await parseSettings(overrides, Object.fromEntries(entries.filter(isRetryKey)), how);
  return { value: own.value, problems: [...own.problems, ...retry.problems], retry: retry.value ?? {} };
}
