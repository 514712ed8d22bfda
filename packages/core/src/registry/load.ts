import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Env } from "../config/files.js";
import { countSetting } from "../config/inputs.js";
import { isRecord } from "../config/json.js";
import { failure } from "../errors/diagnostics.js";
import { DreError, messageOf } from "../errors/error.js";
import { API_VERSION, type PluginPackage } from "../plugin/define.js";
import { importModule } from "./import-module.js";

export const PLUGIN_KINDS = ["source", "format", "destination"] as const;
export type PluginKind = (typeof PLUGIN_KINDS)[number];

export class ApiVersionMismatch extends DreError {}

export function checkApiVersion(name: string, apiVersion: unknown): void {
  if (apiVersion === API_VERSION) return;
  const message = `The plugin package "${name}" is built for version ${String(apiVersion)} of the plugin interface, and this DRE has version ${API_VERSION}.`;
  const hint =
    Number(apiVersion) > API_VERSION
      ? "Upgrade DRE, or constrain the package to an older version."
      : `Run \`dre plugin update ${name}\`.`;
  throw new ApiVersionMismatch(message, { code: "plugin-load-failed", hint });
}

function exportTarget(exports: unknown): string | undefined {
  if (!isRecord(exports)) return typeof exports === "string" ? exports : undefined;
  return exportTarget(exports["."] ?? exports.node ?? exports.import ?? exports.default);
}

/** The module to import for a package folder or a single file. Undefined when it is no JavaScript package. */
export function entryOf(path: string): string | undefined {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory())
    return /\.[cm]?js$/.test(path) && existsSync(path) ? path : undefined;
  if (!existsSync(join(path, "package.json")))
    return ["index.js", "index.mjs"].map((name) => join(path, name)).find(existsSync);
  const { exports, main = "index.js" } = JSON.parse(readFileSync(join(path, "package.json"), "utf8")) as {
    exports?: unknown;
    main?: string;
  };
  return join(path, exportTarget(exports) ?? main);
}

function shapeProblem(plugins: Record<string, unknown>): string | undefined {
  const needs = {
    source: ["fields", "dialect", "open"],
    format: ["options", "extension", "write"],
    destination: ["fields", "options", "open"],
  };
  for (const kind of PLUGIN_KINDS) {
    const list = plugins[`${kind}s`] ?? [];
    if (!Array.isArray(list)) return `\`${kind}s\` is not a list`;
    for (const plugin of list as unknown[]) {
      const absent = ["name", ...needs[kind]].find((member) => !isRecord(plugin) || plugin[member] === undefined);
      if (absent) return `one of its ${kind}s has no \`${absent}\``;
    }
  }
  return undefined;
}

export async function importPackage(name: string, path: string, env: Env): Promise<PluginPackage> {
  const refuse = (reason: string, hint?: string) =>
    failure("plugin-load-failed", `The plugin package "${name}" cannot be loaded: ${reason}.`, undefined, hint);
  const entry = entryOf(path);
  if (!entry) throw refuse(`${path} is not a JavaScript package or module`);
  if (!existsSync(entry)) throw refuse(`${entry} does not exist`, "Build the package first.");
  const patience = countSetting(
    "timeout",
    { DRE_PLUGIN_HANDSHAKE_TIMEOUT_MS: env.DRE_PLUGIN_HANDSHAKE_TIMEOUT_MS },
    30_000,
  ).value;
  let timer: NodeJS.Timeout | undefined;
  const tooSlow = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error(`it did not start within ${patience} ms`)), patience);
  });
  const { default: plugins } = await Promise.race([importModule(pathToFileURL(entry).href), tooSlow])
    .catch((error: unknown) => Promise.reject(refuse(`importing it threw: ${messageOf(error).replace(/\.$/, "")}`)))
    .finally(() => clearTimeout(timer));
  if (!isRecord(plugins) || plugins.apiVersion === undefined)
    throw refuse("its default export has no `apiVersion`", "Export definePlugin({ ... }) as the default.");
  checkApiVersion(name, plugins.apiVersion);
  const problem = shapeProblem(plugins);
  if (problem) throw refuse(problem);
  return plugins as unknown as PluginPackage;
}

/** As `<kind>/<name>`. */
export function providedBy(plugins: PluginPackage): string[] {
  return PLUGIN_KINDS.flatMap((kind) => (plugins[`${kind}s`] ?? []).map(({ name }) => `${kind}/${name}`));
}
