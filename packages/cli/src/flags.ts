// Flags that several commands share. commander's camel-cased names are the library's option names.
import { type Command, InvalidArgumentError, Option } from "commander";

export const DEFAULT_PREVIEW_ROWS = 100;

export interface ProjectFlags {
  readonly projectDir?: string;
  readonly profilesDir?: string;
  readonly target?: string;
  readonly targetPath?: string;
  readonly var?: Record<string, string>;
  readonly timezone?: string;
  readonly autoInstall?: boolean;
}

export interface SelectionFlags {
  readonly select?: string[];
  readonly set?: string;
  readonly schedule?: string;
}

function addVar(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const split = text.indexOf("=");
  if (split < 1) throw new InvalidArgumentError("Write NAME=VALUE.");
  return { ...earlier, [text.slice(0, split).trim()]: text.slice(split + 1) };
}

export function wholeNumber(text: string): number {
  if (/^\d+$/.test(text) && Number(text) >= 1) return Number(text);
  throw new InvalidArgumentError("Give a whole number of at least 1.");
}

export function commaList(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(",").map((item) => item.trim())];
}

const PROJECT_OPTIONS = {
  projectDir: () => new Option("--project-dir <dir>", "the folder with dre_project.yml (default: .)"),
  profilesDir: () =>
    new Option("--profiles-dir <dir>", "the folder with profiles.yml (default: the project, else ~/.dre)"),
  target: () => new Option("--target <name>", "the environment; forces that entry on every profile"),
  targetPath: () => new Option("--target-path <path>", "the folder for generated files (default: target)"),
  var: () => new Option("--var <name=value>", "set a var, read as YAML; repeatable").argParser(addVar),
  timezone: () => new Option("--timezone <zone>", "an IANA name; decides what today is"),
  autoInstall: () => new Option("--no-auto-install", "download nothing"),
};

/** All of them, unless some are named. */
export function withProjectFlags(command: Command, ...names: (keyof ProjectFlags)[]): Command {
  for (const [name, option] of Object.entries(PROJECT_OPTIONS)) {
    if (names.length === 0 || names.some((wanted) => wanted === name)) command.addOption(option());
  }
  return command;
}

export function withSelectionFlags(command: Command): Command {
  return command
    .argument("[selector...]", "reports, folders, tag:T, folder:PATH or source:S (default: every report)")
    .option("-s, --select <selector...>", "the same, as a flag; terms form a union")
    .option("--set <name>", "a Set, or `all`")
    .option("--schedule <name>", "the Bindings of a schedule, with its vars");
}

export function outputOption(): Option {
  return new Option("--output <format>", "text or json").choices(["text", "json"]).default("text");
}

export function selectionOf(selectors: readonly string[], { select = [], set, schedule }: SelectionFlags) {
  return { select: [...selectors, ...select], set, schedule };
}

/** `--preview` takes the next word only if it is a number, and `--if-due` only a duration, so a selector may follow. */
export function fillOptionalValues(args: readonly string[]): string[] {
  return args.map((arg, index) => {
    const isNumberNext = /^\d+(\.\d+)? *(ms|s|m|h)?$/.test(args[index + 1] ?? "");
    if (arg === "--preview" && !/^\d+$/.test(args[index + 1] ?? "")) return `--preview=${DEFAULT_PREVIEW_ROWS}`;
    return arg === "--if-due" && !isNumberNext ? "--if-due=1h" : arg;
  });
}
