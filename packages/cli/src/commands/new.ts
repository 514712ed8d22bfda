import { createProject } from "@dre/core";
import type { Command } from "commander";
import { perform } from "../action.js";
import { EXIT } from "../exit.js";

export function addNew(program: Command): void {
  const command = program
    .command("new")
    .description("Create a starter project")
    .argument("<dir>", "a folder that is missing or empty")
    .option("--profile <name>", "its default connection (default: warehouse)")
    .option("--type <plugin>", "the source that it declares (default: duckdb)");
  perform<{ profile?: string; type?: string }>(
    command,
    async ({ args: [dir = ""], flags: { profile, type }, printer }) => {
      const files = await createProject({ dir, profile, type });
      const next = files.includes("profiles.yml") ? "dre run" : "dre init, to set up its connection; then dre run";
      printer.say(`Created ${dir}. Next: cd ${dir}, then ${next}`, "summary");
      return EXIT.success;
    },
  );
}
