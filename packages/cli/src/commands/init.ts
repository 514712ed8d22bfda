import { addConnection, createProject, type FieldQuestion, sourceQuestions, sourceTypes } from "@dre/core";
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
    const type = await askAmong("Database", sourceTypes());
    const questions = await sourceQuestions(type, options);
    const name = await ask("Connection name", "warehouse");
    const target = await ask("Target", "dev");
    const entry: Record<string, unknown> = { type };
    for (const question of questions) entry[question.name] = await answer(question, name);
    printer.say(
      `Saved "${name}" in ${addConnection({ name, target, entry, profilesDir: options.profilesDir })}`,
      "summary",
    );
    const dir = await ask("Folder for a new project, or nothing to skip");
    if (dir) {
      await createProject({ dir, profile: name, type, withProfiles: false });
      printer.say(`Created ${dir}. Next: cd ${dir}, then dre run`, "summary");
    }
    return EXIT.success;
  });
}
