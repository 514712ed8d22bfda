// Checks a destination entry against its profile and its plugin, before anything runs.
import { hasJinja } from "@dre/jinja";
import { hasFlag } from "../config/json-schema.js";
import { declaredKeys } from "../config/settings.js";
import { plainEntries } from "../config/yaml.js";
import type { Diagnostics } from "../errors/diagnostics.js";
import type { Destination } from "../plugin/destination.js";
import type { DestinationEntry, Entries } from "../project/model.js";
import type { Plan } from "../project/plan.js";
import { checkComponents } from "./delivery/components.js";
import { parseDestinationOptions, RETRY_KEYS } from "./delivery/options.js";
import type { Engine } from "./engine.js";
import type { PreparedDestination } from "./job.js";
import { optionsFor, reportProblems } from "./prepare-format.js";

function checkAbilities(
  entry: DestinationEntry,
  plugin: Destination,
  isMessage: boolean,
  diagnostics: Diagnostics,
): void {
  const refuse = (message: string, hint?: string) =>
    diagnostics.error("invalid-destination-option", message, entry.at, hint);
  const linkInstead = "Deliver the file elsewhere, and link to it from a message with outputs.<name>.location.";
  if (!plugin.files && !isMessage)
    refuse(`The destination "${plugin.name}" takes only messages, not files.`, linkInstead);
  else if (isMessage && entry.attach.length > 0 && !(plugin.files === "together" && plugin.messages)) {
    refuse(
      `\`attach\` needs a destination that takes a message and files together, and "${plugin.name}" does not.`,
      linkInstead,
    );
  }
}

async function checkOptions(
  entry: DestinationEntry,
  options: Entries,
  plugin: Destination,
  profile: string,
  plan: Plan,
  engine: Engine,
  diagnostics: Diagnostics,
): Promise<void> {
  const deferred = new Set<string>();
  for (const [key, node] of options) {
    const listsComponents = hasFlag(declaredKeys(plugin.options).get(key), "components");
    if (listsComponents) checkComponents(node, plan.binding, engine.project, diagnostics);
    if (listsComponents || node.strings().some(({ text }) => hasJinja(text))) deferred.add(key);
  }
  const { value, problems } = await parseDestinationOptions(plugin, plainEntries(options), engine.host, deferred);
  const owner = { label: `The destination "${profile}"`, at: entry.at, code: "invalid-destination-option" } as const;
  reportProblems(problems, options, owner, diagnostics);
  const knowsRecipients = plugin.recipients !== undefined && value !== undefined && deferred.size === 0;
  if (!knowsRecipients && !plugin.check) return;
  const { fields } = await engine.endpoints.check(engine.profiles.entry("destination", profile));
  if (fields === undefined) return;
  try {
    plugin.check?.(fields, new Set(options.keys()));
    if (knowsRecipients) await plugin.recipients!(fields, value);
  } catch (error) {
    diagnostics.caught(error, owner.code, entry.at);
  }
}

/** Entries whose profile cannot be resolved are reported and left out. */
export async function prepareDestinations(
  entries: readonly DestinationEntry[],
  owner: { readonly label: string; readonly isMessage: boolean },
  plan: Plan,
  engine: Engine,
  diagnostics: Diagnostics,
): Promise<PreparedDestination[]> {
  const prepared: PreparedDestination[] = [];
  for (const entry of entries) {
    const name = plan.destinationProfiles.get(entry);
    if (name === undefined || engine.profiles.isBroken("destination", name)) continue;
    try {
      const profile = engine.profiles.entry("destination", name, entry.profile.at);
      const plugin = await engine.endpoints.pluginOf("destination", profile);
      const options = plugin
        ? optionsFor(entry.options, plugin.options, declaredKeys(plugin.fields).has("retries") ? RETRY_KEYS : [])
        : new Map();
      if (plugin) {
        checkAbilities(entry, plugin, owner.isMessage, diagnostics);
        await checkOptions(entry, options, plugin, name, plan, engine, diagnostics);
      }
      const turn = prepared.filter((other) => other.profile === profile).length + 1;
      prepared.push({ entry, slot: `${owner.label}/${name}/${turn}`, profile, plugin, options });
    } catch (error) {
      diagnostics.caught(error, "unknown-profile", entry.at);
    }
  }
  return prepared;
}
