import {
  addConnection,
  createProject,
  type FieldQuestion,
  type ProjectSetup,
  projectSetup,
  sourceQuestions,
  sourceTypes,
} from "@dre/core";
import type { Command } from "commander";
import { perform, usageError } from "../action.js";
import { EXIT } from "../exit.js";
import { withProjectFlags } from "../flags.js";
import { ask, askAmong } from "../prompts.js";

/** A secret is never typed here: the profile gets the name of the variable that will hold it. */
async function answer(
  { name, description, required, secret, choices, isText, default: usual }: FieldQuestion,
  profile: string,
): Promise<unknown> {
  if (secret) {
    const variable = await ask(
      `Environment variable for ${name}, or - for none`,
      `DRE_SECRET_${profile}_${name}`.toUpperCase().replace(/\W/g, "_"),
    );
    return /^\w+$/.test(variable) ? `{{ env_var('${variable}') }}` : undefined;
  }
  const fallback = typeof usual === "object" || usual === undefined ? "" : String(usual as string);
  let text = "";
  do
    text =
      choices && fallback
        ? await askAmong(name, choices.map(String), fallback)
        : await ask(`${name} (${description.replace(/\.$/, "")})`, fallback);
  while (required && text === "");
  if (text === "" || text === fallback) return undefined;
  return !isText && /^(\d+|true|false)$/.test(text) ? JSON.parse(text) : text;
}

/** A project that lacks its default connection has named it, and usually its database too. */
async function chooseConnection(setup: ProjectSetup | undefined): Promise<[type: string, name: string]> {
  const declared = setup?.sourceTypes.length === 1 ? setup.sourceTypes[0] : undefined;
  const missing = setup?.missingConnection;
  if (declared && missing) return [declared, missing];
  return [await askAmong("Database", sourceTypes(), declared), await ask("Connection name", missing ?? "warehouse")];
}

export function addInit(program: Command): void {
  const command = withProjectFlags(
    program.command("init").description("Set up a connection by answering questions, and perhaps a project"),
    "profilesDir",
  );
  perform(command, async ({ printer, options }) => {
    if (!options.interactive)
      throw usageError(
        "`dre init` asks questions, and there is no terminal.",
        "Write profiles.yml by hand, or use `dre new`.",
      );
    const setup = await projectSetup(options);
    const [type, name] = await chooseConnection(setup);
    const questions = await sourceQuestions(type, options);
    printer.say(`Setting up the ${type} connection "${name}".`, "summary");
    const target = await ask("Target", "dev");
    const entry: Record<string, unknown> = { type };
    for (const question of questions) entry[question.name] = await answer(question, name);
    const file = addConnection({ name, target, entry, profilesDir: options.profilesDir });
    printer.say(`Saved "${name}" in ${file}`, "summary");

    const dir = setup ? "" : await ask("Folder for a new project, or nothing to skip");
    if (dir) await createProject({ dir, profile: name, type, withProfiles: false });
    const steps = [
      dir && `cd ${dir}`,
      setup && setup.profilesFile !== file && `move the entry to ${setup.profilesFile}, which this project reads`,
      setup && !setup.sourceTypes.includes(type) && `add ${type} under \`plugins:\` in dependencies.yml`,
      ...Array.from(JSON.stringify(entry).matchAll(/env_var\('(\w+)'\)/g), ([, variable]) => `set ${variable}`),
      (dir || setup) && (target === "dev" ? "dre run" : `dre run --target ${target}`),
    ].filter(Boolean);
    if (steps.length > 0) printer.say(`${dir && `Created ${dir}. `}Next: ${steps.join(", then ")}`, "summary");
    return EXIT.success;
  });
}
