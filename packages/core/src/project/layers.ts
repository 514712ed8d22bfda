// The settings that a report inherits: the project's, then each folder's.
import { check } from "../config/check.js";
import type { YamlNode } from "../config/yaml.js";
import type { Diagnostics } from "../errors/diagnostics.js";
import { nearest } from "../errors/nearest.js";
import type { Entries, Layer } from "./model.js";
import { folderSettingsSchema } from "./schemas/project.js";

export function layerOf(yaml: YamlNode): Layer {
  return { keyPrefix: "", get: (setting) => yaml.get(setting) };
}

function projectLayer(yaml: YamlNode): Layer {
  return {
    keyPrefix: "",
    get: (setting) => yaml.get(setting === "profile" || setting === "output" ? `default_${setting}` : setting),
  };
}

/** The highest layer's value. */
export function inherited(layers: readonly Layer[], setting: Parameters<Layer["get"]>[0]): YamlNode | undefined {
  return layers.findLast((layer) => layer.get(setting))?.get(setting);
}

/** A higher value replaces the whole value, and keeps the name's position. */
export function mergeEntries(...levels: (Entries | undefined)[]): Map<string, YamlNode> {
  const merged = new Map<string, YamlNode>();
  for (const level of levels) for (const [name, value] of level ?? []) merged.set(name, value);
  return merged;
}

export function refuseSchedule(yaml: YamlNode, key: string, diagnostics: Diagnostics): void {
  const schedule = yaml.entries.get(key);
  if (schedule)
    diagnostics.error(
      "schedule-moved",
      `\`${key}\` does not belong here.`,
      schedule.at,
      "Declare the schedule in schedules.yml.",
    );
  yaml.entries.delete(key);
}

/** Gives the layers of any folder, named by its path below reports/. */
export function readFolderLayers(
  projectYaml: YamlNode,
  foldersOnDisk: ReadonlySet<string>,
  diagnostics: Diagnostics,
): (folder: readonly string[]) => Layer[] {
  const byPath = new Map<string, Layer>();
  const visit = (node: YamlNode, path: string) => {
    if (!node.isMap) {
      const hint = "A setting starts with +, as in +tags. Any other key names a subfolder.";
      return diagnostics.error(
        "invalid-folder-config",
        `\`${path.replaceAll("/", ".")}\` must be a map of settings and subfolders.`,
        node.at,
        hint,
      );
    }
    refuseSchedule(node, "+schedule", diagnostics);
    const settings = node.with(new Map([...node.entries].filter(([key]) => key.startsWith("+"))));
    check(folderSettingsSchema, settings, diagnostics);
    byPath.set(path, { keyPrefix: `${path.replaceAll("/", ".")}.+`, get: (setting) => settings.get(`+${setting}`) });
    for (const [name, child] of node.entries) {
      if (name.startsWith("+") || child.value === null) continue;
      if (!child.isMap || foldersOnDisk.has(`${path}/${name}`)) visit(child, `${path}/${name}`);
      else {
        const siblings = [...foldersOnDisk]
          .filter((folder) => folder.startsWith(`${path}/`))
          .map((folder) => folder.slice(path.length + 1));
        const near = nearest(name, [...siblings, ...Object.keys(folderSettingsSchema.shape)]);
        diagnostics.warn(
          "unknown-folder",
          `There is no folder ${path}/${name}.`,
          child.at,
          near && `Did you mean \`${near}\`?`,
        );
      }
    }
  };
  const tree = projectYaml.get("reports");
  if (tree) visit(tree, "reports");
  const bottom = projectLayer(projectYaml);
  return (folder) => {
    const paths = ["reports", ...folder].map((_, depth, all) => all.slice(0, depth + 1).join("/"));
    return [bottom, ...paths.flatMap((path) => byPath.get(path) ?? [])];
  };
}
