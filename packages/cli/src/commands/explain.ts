import { codeNames, describeCode, nearest } from "@dre/core";
import type { Command } from "commander";
import { perform, usageError } from "../action.js";
import { EXIT } from "../exit.js";

export function addExplain(program: Command): void {
  const command = program
    .command("explain")
    .description("Say what an error code means, and what to do")
    .argument("<code>", "such as unknown-key");
  perform(command, async ({ args: [code = ""], printer }) => {
    const found = describeCode(code);
    const near = nearest(code, codeNames);
    if (!found) throw usageError(`There is no error code "${code}".`, near && `Did you mean \`${near}\`?`);
    printer.out(`${code} (${found.kind})\n\n${found.meaning}\n${found.remedy}\n`);
    return EXIT.success;
  });
}
