import {
  createPlugin,
  installPlugin,
  listPlugins,
  type NewPluginOptions,
  type PluginInfo,
  removePlugin,
  updatePlugins,
} from "@dre/core";
import { type Command, Option } from "commander";
import { perform } from "../action.js";
import { EXIT } from "../exit.js";
import { withProjectFlags } from "../flags.js";
import { table } from "../output/table.js";

const SPEC = "a package or kind/name, perhaps with @constraint";

export function addPlugin(program: Command): void {
  const plugin = program.command("plugin").description("List, install, update, remove or start plugins");

  perform(plugin.command("list").description("List the installed plugin packages"), async ({ printer }) => {
    const rows = listPlugins().map(({ name, version, apiVersion, provides, from }) => [
      name,
      version,
      String(apiVersion),
      provides.join(", "),
      from ?? "",
    ]);
    printer.out(table([["PACKAGE", "VERSION", "INTERFACE", "PROVIDES", "FROM"], ...rows]));
    return EXIT.success;
  });

  const manage = (
    name: string,
    argument: string,
    description: string,
    done: string,
    action: (options: Parameters<typeof installPlugin>[0]) => Promise<PluginInfo[]>,
  ) => {
    const command = withProjectFlags(
      plugin.command(name).description(description).argument(argument, SPEC),
      "projectDir",
    );
    perform(command, async ({ args: [spec], printer, options }) => {
      const plugins = await action({ ...options, spec: spec! });
      printer.say(`${done}: ${plugins.map((one) => `${one.name} ${one.version}`).join(", ") || "nothing"}`, "summary");
      return EXIT.success;
    });
  };
  manage("install", "<spec>", "Install one package", "Installed", installPlugin);
  manage("update", "[spec]", "Move one package, or all, to the newest version allowed", "Now at", updatePlugins);
  manage("remove", "<spec>", "Delete a package's installed versions", "Removed", removePlugin);

  const create = plugin
    .command("new")
    .description("Create a working plugin package, with the conformance suite wired in")
    .argument("<dir>", "a folder that is missing or empty")
    .addOption(
      new Option("--kind <kind>", "what it provides")
        .choices(["source", "format", "destination"])
        .makeOptionMandatory(),
    );
  perform<Pick<NewPluginOptions, "kind">>(create, async ({ args: [dir = ""], flags: { kind }, printer }) => {
    createPlugin({ dir, kind });
    printer.say(`Created ${dir}. Next: cd ${dir}, then npm install and npm test`, "summary");
    return EXIT.success;
  });
}
