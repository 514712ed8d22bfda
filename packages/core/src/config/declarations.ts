// The `plugins:` and `packages:` entries of a project.
import * as z from "zod";
import type { Diagnostics } from "../errors/diagnostics.js";
import type { Place } from "../errors/error.js";
import { check } from "./check.js";
import { canAllHold, isConstraint } from "./versions.js";
import type { YamlNode } from "./yaml.js";

const SOURCE_TYPES = ["registry", "npm", "github", "local"] as const;

export interface PluginOrigin {
  readonly type: (typeof SOURCE_TYPES)[number];
  /** Absent for the built-in registry. */
  readonly location?: string | undefined;
}

export interface PluginDeclaration {
  readonly name: string;
  /** Every declaration's constraint, joined by commas. */
  readonly constraint: string;
  readonly origin: PluginOrigin;
  readonly at?: Place | undefined;
}

export type PackageDeclaration = { readonly at: Place } & (
  | { readonly git: string; readonly revision: string }
  | { readonly local: string }
);

const packageName = z.string().regex(/^[a-z0-9_]+$/, "must consist of lowercase letters, digits and _");
const constraint = z.union([z.string(), z.number()]).describe("Such as `^1`, `=1.4.0` or `>=1.2, <2`.");
/** A leading dash would be read as a flag by git or npm. */
const argument = z.string().regex(/^[^-\s]/, "must not be empty or start with a dash");

const pluginEntry = z
  .strictObject({
    name: packageName,
    version: constraint.optional(),
    npm: z
      .string()
      .regex(/^(@[\w.-]+\/)?\w[\w.-]*$/, "must be an npm package's name")
      .optional()
      .describe("An npm package."),
    github: z
      .string()
      .regex(/^[\w.-]+\/[\w.-]+$/, "must be owner/repo")
      .optional()
      .describe("A repository whose releases hold npm tarballs."),
    registry: z.string().min(1).optional().describe("The URL or path of another index."),
    local: z.string().min(1).optional().describe("A package folder or a module, used in place."),
  })
  .refine(
    (entry) => SOURCE_TYPES.filter((type) => entry[type] !== undefined).length <= 1,
    "can have only one of `npm`, `github`, `registry` and `local`",
  )
  .refine((entry) => entry.local === undefined || entry.version === undefined, "cannot have a `version` with `local`");

const constraintsByName = z.record(packageName, constraint.nullable());

export const pluginsSchema = z
  .union([z.array(z.union([packageName, pluginEntry, constraintsByName])), constraintsByName])
  .describe("The plugin packages that the project uses. Only these are installed and loaded.");

const macroPackage = z
  .strictObject({
    git: argument.optional(),
    revision: z.union([argument, z.number()]).optional(),
    local: z.string().min(1).optional(),
  })
  .refine(
    ({ git, revision, local }) =>
      local === undefined ? git !== undefined && revision !== undefined : git === undefined && revision === undefined,
    "needs either `git` with `revision`, or `local`",
  );

export const dependenciesFileSchema = z.strictObject({
  plugins: pluginsSchema.optional(),
  packages: z.array(macroPackage).optional().describe("Macro packages."),
  extensions: z
    .array(z.looseObject({ name: z.string(), version: constraint }))
    .optional()
    .describe("Accepted, and ignored."),
});

/** `name` and `name: constraint` in the long form. */
function longForms(node: YamlNode): YamlNode[] {
  const entry = (place: YamlNode, name: string, version?: YamlNode) =>
    place.with(
      new Map([
        ["name", place.with(name)],
        ...(version && version.value !== null ? [["version", version] as const] : []),
      ]),
    );
  const pairs = (map: YamlNode) => Array.from(map.entries, ([name, version]) => entry(version, name, version));
  if (!node.isList) return node.isMap ? pairs(node) : [node];
  return node.items.flatMap((item) => {
    if (typeof item.value === "string") return entry(item, item.value);
    return item.entries.size === 1 && !item.entries.has("name") ? pairs(item) : item;
  });
}

export function readPluginDeclarations(nodes: readonly YamlNode[], diagnostics: Diagnostics): PluginDeclaration[] {
  const byName = new Map<string, PluginDeclaration>();
  const code = "invalid-plugin-declaration";
  for (const node of nodes.flatMap(longForms)) {
    const entry = check(pluginEntry, node, diagnostics, { unknown: code, missing: code, invalid: code });
    if (!entry) continue;
    const { name } = entry;
    const { at } = node;
    const own = node.get("version")?.text.trim() ?? "*";
    const type = SOURCE_TYPES.find((key) => entry[key] !== undefined) ?? "registry";
    const origin = { type, location: entry[type] };
    const earlier = byName.get(name);
    const joined = [...new Set([earlier?.constraint ?? "*", own])].filter((part) => part !== "*").join(", ") || "*";
    if (!isConstraint(own)) {
      diagnostics.error(
        "invalid-version-constraint",
        `"${own}" is not a version constraint.`,
        at,
        "Write one such as ^1, =1.4.0 or >=1.2, <2.",
      );
    } else if (earlier && originText(earlier.origin) !== originText(origin)) {
      diagnostics.error(
        "conflicting-plugin-sources",
        `"${name}" is declared with another source in ${earlier.at?.file}.`,
        at,
      );
    } else if (!canAllHold(joined)) {
      diagnostics.error("conflicting-plugin-constraints", `No version of "${name}" satisfies ${joined}.`, at);
    } else byName.set(name, { name, constraint: joined, origin, at: earlier?.at ?? at });
  }
  return [...byName.values()];
}

/** `github:owner/repo`, as the lock records it. Undefined for the built-in registry. */
export function originText({ type, location }: PluginOrigin): string | undefined {
  return location === undefined ? undefined : `${type}:${location}`;
}

export function readPackageDeclarations(nodes: readonly YamlNode[], diagnostics: Diagnostics): PackageDeclaration[] {
  const declarations = new Map<string, PackageDeclaration>();
  const code = "invalid-packages";
  for (const list of nodes) {
    if (!list.isList) diagnostics.error(code, "`packages` must be a list.", list.at);
    for (const node of list.isList ? list.items : []) {
      const entry = check(macroPackage, node, diagnostics, { unknown: code, missing: code, invalid: code });
      if (entry?.local !== undefined) declarations.set(entry.local, { local: entry.local, at: node.at });
      if (entry?.git === undefined) continue;
      const revision = node.get("revision")!.text;
      const earlier = declarations.get(entry.git);
      if (earlier && "git" in earlier && earlier.revision !== revision) {
        diagnostics.error(
          "conflicting-packages",
          `${entry.git} is declared at ${earlier.revision} and at ${revision}.`,
          node.at,
        );
      } else declarations.set(entry.git, { git: entry.git, revision, at: node.at });
    }
  }
  return [...declarations.values()];
}
