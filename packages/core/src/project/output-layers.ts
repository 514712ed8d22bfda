// How `default_output`, `+output`, a report's output and a Set's combine.
import type { YamlNode } from "../config/yaml.js";
import type { Diagnostics } from "../errors/diagnostics.js";
import type { Place } from "../errors/error.js";
import { suggestion } from "../errors/nearest.js";
import { mergeEntries } from "./layers.js";

/** A map of keys on its way up through the layers. */
export interface Draft {
  readonly at: Place;
  readonly keys: ReadonlyMap<string, YamlNode>;
  /** Keys from before a layer chose another plugin. */
  readonly leftovers: ReadonlySet<string>;
}

export interface OutputDraft extends Draft {
  readonly destinations: readonly Draft[];
}

const NONE: ReadonlySet<string> = new Set();

/** A key set to null inherits. `chooser` is the key that picks the plugin. */
function overlay(base: Draft | undefined, layer: YamlNode, chooser: string, unchosen?: string): Draft {
  const own = new Map([...layer.entries].filter(([, node]) => node.value !== null));
  if (!base) return { at: layer.at, keys: own, leftovers: NONE };
  const chosen = own.get(chooser)?.text;
  const switches = chosen !== undefined && chosen !== (base.keys.get(chooser)?.text ?? unchosen);
  const leftovers = new Set([...(switches ? base.keys.keys() : base.leftovers)].filter((key) => !own.has(key)));
  return { at: layer.at, keys: mergeEntries(base.keys, own), leftovers };
}

export function destinationDrafts(
  inherited: readonly Draft[],
  layer: YamlNode | undefined,
  diagnostics: Diagnostics,
): readonly Draft[] {
  if (!layer) return inherited;
  if (layer.value === null) {
    const hint = "Write `destination: false` to switch delivery off, or remove the key to inherit.";
    diagnostics.error("invalid-destination-option", "`destination` is empty.", layer.at, hint);
    return inherited;
  }
  if (!layer.isMap) return layer.isList ? layer.items.map((item) => overlay(undefined, item, "profile")) : [];
  if (inherited.length <= 1) return [overlay(inherited[0], layer, "profile")];
  if (layer.get("profile")) return [overlay(undefined, layer, "profile")];
  diagnostics.error(
    "invalid-destination-option",
    "Several destinations are inherited here, so a map cannot say which it changes.",
    layer.at,
    "Give the whole list.",
  );
  return inherited;
}

function overlayOutput(base: OutputDraft, layer: YamlNode, diagnostics: Diagnostics): OutputDraft {
  const draft = overlay(base, layer, "format", "csv");
  // With nothing to inherit, the file would go out unprotected.
  const password = layer.entries.get("password");
  if (password && !draft.keys.has("password"))
    diagnostics.error("invalid-output-option", "`password` is empty.", password.at);
  const [below, above] = [base.keys.get("template"), layer.get("template")];
  const keys =
    below && above
      ? new Map(draft.keys).set("template", above.with(mergeEntries(below.entries, above.entries)))
      : draft.keys;
  return {
    at: draft.at,
    leftovers: draft.leftovers,
    keys,
    destinations: destinationDrafts(base.destinations, layer.entries.get("destination"), diagnostics),
  };
}

/** `layers` are the `output` values that exist, lowest first. */
export function outputDrafts(
  layers: readonly YamlNode[],
  defaultFormat: YamlNode | undefined,
  at: Place,
  diagnostics: Diagnostics,
): readonly OutputDraft[] {
  const blank: OutputDraft = {
    at,
    keys: new Map(defaultFormat && [["format", defaultFormat]]),
    leftovers: NONE,
    destinations: [],
  };
  let drafts: readonly OutputDraft[] = [blank];
  for (const layer of layers) {
    if (layer.isList) {
      drafts = layer.items.map((item) => overlayOutput(blank, item, diagnostics));
      continue;
    }
    const name = layer.get("name")?.text;
    const chosen =
      drafts.length === 1
        ? drafts[0]
        : drafts.find((draft) => name !== undefined && draft.keys.get("name")?.text === name);
    if (!chosen) {
      const hint = suggestion(
        name ?? "",
        drafts.flatMap((draft) => draft.keys.get("name")?.text ?? []),
        "Named outputs",
      );
      diagnostics.error(
        "invalid-output-option",
        "The report has several outputs, so this map needs the `name` of the one that it changes.",
        layer.at,
        hint,
      );
    }
    drafts = drafts.map((draft) => (draft === chosen ? overlayOutput(draft, layer, diagnostics) : draft));
  }
  return drafts;
}
