import { existsSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { Diagnostics, failure } from "../errors/diagnostics.js";
import type { Place } from "../errors/error.js";
import { listed, suggestion } from "../errors/nearest.js";
import { check } from "./check.js";
import { homeOf, isInside, relativePosix, resolveFrom } from "./files.js";
import type { Inputs, Setting } from "./inputs.js";
import { ProfileEntry, type Role, renderProfileText } from "./profile-entry.js";
import { readYaml, YamlNode } from "./yaml.js";

const entrySchema = z
  .looseObject({
    type: z.string().min(1).optional().describe("The plugin. Every other key is one of its fields."),
    threads: z
      .union([z.int().min(1), z.string()])
      .optional()
      .describe("Connections: how many Bindings may use it at once."),
    deliver: z.literal(false).optional().describe("Destinations: deliver nowhere on this target."),
  })
  .refine((entry) => entry.type !== undefined || entry.deliver === false, "needs a `type`, or `deliver: false`")
  .refine(
    (entry) => entry.deliver === undefined || Object.keys(entry).length === 1,
    "can have no other key beside `deliver`",
  );

const profileSchema = z.strictObject({
  target: z.string().optional().describe("This profile's entry when no --target is given. Default `dev`."),
  targets: z
    .record(z.string(), entrySchema)
    .refine((targets) => Object.keys(targets).length > 0, "needs at least one entry")
    .describe("An entry for each environment."),
});

export function profilesFileSchema<T extends z.ZodType>(profile: T = profileSchema as z.ZodType as T) {
  return z.strictObject({
    connections: z.record(z.string(), profile).optional().describe("The databases that queries read."),
    destinations: z.record(z.string(), profile).optional().describe("The places that receive files and messages."),
  });
}

const BUILT_IN_LOCAL = new YamlNode(
  "profiles.yml",
  undefined,
  new Map([["type", new YamlNode("profiles.yml", undefined, "local")]]),
);

/** Passing over a profiles.yaml for the one in ~/.dre could mean another database. */
export function profilesFileIn(dir: string): string {
  const [usual, other] = [join(dir, "profiles.yml"), join(dir, "profiles.yaml")];
  return !existsSync(usual) && existsSync(other) ? other : usual;
}

function findProfilesDir({ root, env, options }: Inputs): Setting<string> {
  const name = "profiles_dir";
  if (options.profilesDir) return { name, value: resolveFrom(".", options.profilesDir, env), source: "--profiles-dir" };
  if (env.DRE_PROFILES_DIR)
    return { name, value: resolveFrom(".", env.DRE_PROFILES_DIR, env), source: "DRE_PROFILES_DIR" };
  if (existsSync(profilesFileIn(root))) return { name, value: root, source: "project directory" };
  return { name, value: join(homeOf(env), ".dre"), source: "default" };
}

/** `profiles.yml`, with each profile resolved to the entry that this run uses. */
export class Profiles {
  readonly dir: Setting<string>;
  readonly path: string;
  /** The path as messages show it. */
  readonly file: string;
  private readonly tree: YamlNode | undefined;
  /** Profiles that are declared but malformed; their problems are already reported. */
  private readonly broken = new Set<string>();
  private readonly entries = new Map<string, ProfileEntry>();

  constructor(
    readonly inputs: Inputs,
    diagnostics: Diagnostics,
  ) {
    this.dir = findProfilesDir(inputs);
    this.path = profilesFileIn(this.dir.value);
    this.file = isInside(inputs.root, this.path) ? relativePosix(inputs.root, this.path) : this.path;
    if (existsSync(this.path)) this.tree = this.read(diagnostics);
  }

  private read(diagnostics: Diagnostics): YamlNode {
    const found = new Diagnostics();
    const tree =
      found.attempt(() => readYaml(this.path, this.file), "invalid-profiles") ?? new YamlNode(this.file, 1, null);
    if (tree.entries.has("sources")) {
      found.error("profiles-sources-renamed", "`sources:` is now called `connections:`.", tree.child("sources")!.at);
      tree.entries.delete("sources");
    }
    const all = (code: "invalid-profiles" | "invalid-profile") => ({ unknown: code, missing: code, invalid: code });
    if (tree.value !== null) check(profilesFileSchema(z.unknown()), tree, found, all("invalid-profiles"));
    if (found.errors.length > 0) this.broken.add("*");
    for (const role of ["connection", "destination"] as const) {
      for (const [name, profile] of tree.get(`${role}s`)?.entries ?? []) {
        const before = found.errors.length;
        check(profileSchema, profile, found, all("invalid-profile"));
        for (const entry of profile.get("targets")?.entries.values() ?? []) {
          const misplaced = entry.get(role === "connection" ? "deliver" : "threads");
          if (misplaced)
            found.error("invalid-profile", `A ${role} cannot have \`${String(misplaced.key)}\`.`, misplaced.at);
        }
        if (found.errors.length > before) this.broken.add(`${role}/${name}`);
      }
    }
    for (const diagnostic of found.all) diagnostics.add(diagnostic);
    return tree;
  }

  get exists(): boolean {
    return this.tree !== undefined;
  }

  private declared(role: Role): Map<string, YamlNode> {
    return this.tree?.get(`${role}s`)?.entries ?? new Map();
  }

  has(role: Role, name: string): boolean {
    return this.declared(role).has(name) || (role === "destination" && name === "local");
  }

  /** True when asking for this profile could only repeat a problem that reading the file has reported. */
  isBroken(role: Role, name: string): boolean {
    return this.broken.has(`${role}/${name}`) || (this.broken.has("*") && !this.has(role, name));
  }

  /** Throws when the profile is not declared. `at` is where it is used. */
  requireDeclared(role: Role, name: string, at?: Place): void {
    if (this.has(role, name)) return;
    if (!this.tree) {
      throw failure(
        "profiles-missing",
        `There is no profiles.yml in ${this.dir.value}.`,
        undefined,
        "Create one with `dre init`, or pass --profiles-dir.",
      );
    }
    const hint = suggestion(name, this.declared(role).keys(), `Under \`${role}s:\``);
    throw failure("unknown-profile", `${this.file} has no ${role} "${name}".`, at, hint);
  }

  entry(role: Role, name: string, at?: Place): ProfileEntry {
    let entry = this.entries.get(`${role}/${name}`);
    if (!entry) {
      this.requireDeclared(role, name, at);
      entry = this.chooseEntry(role, name);
      this.entries.set(`${role}/${name}`, entry);
    }
    return entry;
  }

  private chooseEntry(role: Role, name: string): ProfileEntry {
    const { env, target: forced } = this.inputs;
    const profile = this.declared(role).get(name);
    const own = profile?.get("target");
    const target = forced.value ?? (own ? renderProfileText(own, env) : "dev");
    if (!profile) return new ProfileEntry(role, name, target, BUILT_IN_LOCAL, env, true);
    const targets = profile.get("targets")?.entries ?? new Map<string, YamlNode>();
    const node = targets.get(target);
    if (node) return new ProfileEntry(role, name, target, node, env);
    const origin = forced.value ? forced.source : own ? "its `target`" : "the default";
    const message = `The ${role} "${name}" has no entry for the target "${target}" (from ${origin}). It has: ${listed(targets.keys())}.`;
    const hint =
      role === "destination" ? `To deliver nowhere on this target, add \`${target}: {deliver: false}\`.` : undefined;
    throw failure("missing-target-entry", message, profile.at, hint);
  }

  /** Every entry of every profile, on any target. */
  allEntries(): ProfileEntry[] {
    return (["connection", "destination"] as const).flatMap((role) =>
      [...this.declared(role)]
        .filter(([name]) => !this.isBroken(role, name))
        .flatMap(([name, profile]) =>
          Array.from(
            profile.get("targets")!.entries,
            ([target, node]) => new ProfileEntry(role, name, target, node, this.inputs.env),
          ),
        ),
    );
  }
}
