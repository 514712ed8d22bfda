import { type ReleaseOptions, release } from "@dre/core";
import type { Command } from "commander";
import { perform } from "../action.js";
import { EXIT } from "../exit.js";
import { commaList, withProjectFlags } from "../flags.js";

export function addRelease(program: Command): void {
  const command = withProjectFlags(program.command("release").description("Send a run's held deliveries"))
    .argument("<report>")
    .requiredOption("--run <id>", "the run that held them")
    .option("--binding <set>", "the Set (default: default)")
    .option("--by <name>", "who is releasing (default: $USER)")
    .option("--only-keys <keys>", "only these rows, separated by commas", commaList)
    .option("--exclude-keys <keys>", "all rows but these", commaList)
    .option("--rate <n/unit>", "replace the recorded rate, such as 30/minute")
    .option("--include-unconfirmed", "also send what an earlier release may have sent");
  perform<Omit<ReleaseOptions, "report">>(command, async ({ args: [report = ""], flags, options }) => {
    const { results } = await release({ ...flags, ...options, report });
    return results.status === "success" ? EXIT.success : EXIT.failed;
  });
}
