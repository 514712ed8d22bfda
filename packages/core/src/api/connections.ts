// What `dre init` needs: a source's questions, and a way to save the answers.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { parseDocument } from "yaml";
import { homeOf, readIfPresent, resolveFrom, writeAtomically } from "../config/files.js";
import { hasFlag, jsonSchemaOf, typesOf } from "../config/json-schema.js";
import { Profiles, profilesFileIn } from "../config/profiles.js";
import { declaredKeys } from "../config/settings.js";
import { PROJECT_FILE } from "../project/load.js";
import { OWNER_ONLY } from "../records/journal.js";
import { importPackage } from "../registry/load.js";
import { Command, type CommandOptions } from "./command.js";
import { installPlugin } from "./dependencies.js";
import { sourceTypes, usageError } from "./new-project.js";

export interface FieldQuestion {
  readonly name: string;
  readonly description: string;
  readonly required: boolean;
  readonly secret: boolean;
  readonly default: unknown;
  readonly choices: readonly unknown[] | undefined;
  readonly isText: boolean;
}

export interface ProjectSetup {
  /** Its `default_profile`, while the profiles that it reads have no such connection. */
  readonly missingConnection: string | undefined;
  /** The first-party sources that it declares. */
  readonly sourceTypes: readonly string[];
  /** The profiles.yml that it reads. */
  readonly profilesFile: string;
}

/** What a project has settled about its connection already. Undefined outside a project. */
export function projectSetup(options: CommandOptions = {}): Promise<ProjectSetup | undefined> {
  return Command.perform(options, async (command) => {
    if (!existsSync(join(command.inputs.root, PROJECT_FILE))) return undefined;
    const { inputs, settings, plugins, diagnostics } = await command.load();
    const profiles = new Profiles(inputs, diagnostics);
    const { default_profile: name = "" } = settings;
    return {
      missingConnection: /^[^{]+$/.test(name) && !profiles.has("connection", name) ? name : undefined,
      sourceTypes: sourceTypes(plugins.map((declared) => declared.name)),
      profilesFile: profiles.path,
    };
  });
}

/** Installs a source's package, and lists the fields that a person is asked for. */
export async function sourceQuestions(type: string, options: CommandOptions = {}): Promise<FieldQuestion[]> {
  const [installed] = await installPlugin({ ...options, spec: `source/${type}` });
  const { sources = [] } = await importPackage(installed!.name, installed!.path, options.env ?? process.env);
  const { fields } = sources.find(({ name }) => name === type)!;
  return [...declaredKeys(fields)]
    .filter(
      ([, field]) =>
        !hasFlag(field, "manual") && !typesOf(field).every((kind) => kind === "object" || kind === "array"),
    )
    .map(([name, field]) => ({
      name,
      description: field.description ?? "",
      required: jsonSchemaOf(fields).required?.includes(name) === true,
      secret: hasFlag(field, "secret"),
      default: field.default,
      choices: field.enum,
      isText: typesOf(field).includes("string"),
    }));
}

export interface NewConnection extends Pick<CommandOptions, "profilesDir" | "env"> {
  readonly name: string;
  readonly target: string;
  readonly entry: Readonly<Record<string, unknown>>;
}

/** Adds an entry to the user's profiles.yml, keeping everything in it, comments too. Returns the file's path. */
export function addConnection({ name, target, entry, profilesDir, env = process.env }: NewConnection): string {
  const chosen = profilesDir || env.DRE_PROFILES_DIR;
  const path = profilesFileIn(chosen ? resolveFrom(".", chosen, env) : join(homeOf(env), ".dre"));
  const document = parseDocument(readIfPresent(path) ?? "");
  if (document.errors[0])
    throw usageError(`${path} does not parse, so it is left alone: ${document.errors[0].message}`);
  const place = ["connections", name, "targets", target];
  if (document.hasIn(place))
    throw usageError(
      `${path} already has the connection "${name}" on "${target}".`,
      "Choose another name, or edit the file.",
    );
  if (document.get("connections") === null || document.get("connections") === undefined)
    document.set("connections", document.createNode({}));
  document.setIn(place, entry);
  writeAtomically(path, document.toString({ lineWidth: 0 }), OWNER_ONLY);
  return path;
}
