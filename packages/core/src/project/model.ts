// A project with every layer resolved. Values that may hold Jinja stay YAML nodes, so that errors keep their place.
import type { Template } from "@dre/jinja";
import type { PluginDeclaration } from "../config/declarations.js";
import type { Inputs, Setting } from "../config/inputs.js";
import type { Masker } from "../config/secrets.js";
import type { YamlNode } from "../config/yaml.js";
import type { Diagnostics } from "../errors/diagnostics.js";
import type { Place } from "../errors/error.js";
import type { Network } from "../registry/fetching.js";
import type { Lock } from "../registry/lock.js";
import type { MacroPackage } from "../registry/macro-packages.js";
import type { MacroLibrary } from "../template/macros.js";
import type { Recurrence, Timing } from "../timing/timing.js";
import type { ProjectFiles } from "./files.js";
import type { Lookup } from "./lookups/lookup.js";
import type { OnEmpty } from "./schemas/common.js";
import type { ProjectFile } from "./schemas/project.js";

export type Entries = ReadonlyMap<string, YamlNode>;

export interface Project {
  readonly root: string;
  readonly inputs: Inputs;
  readonly settings: ProjectFile;
  /** dre_project.yml as written. */
  readonly yaml: YamlNode;
  readonly targetPath: Setting<string>;
  readonly files: ProjectFiles;
  /** In name order. */
  readonly reports: ReadonlyMap<string, Report>;
  readonly sharedSets: Entries;
  readonly sqlFiles: ReadonlyMap<string, SqlFile>;
  readonly lookups: ReadonlyMap<string, Lookup>;
  readonly sources: ReadonlyMap<string, SourceGroup>;
  readonly schedules: Map<string, Schedule>;
  readonly macros: MacroLibrary;
  readonly macroPackages: readonly MacroPackage[];
  readonly plugins: readonly PluginDeclaration[];
  readonly lock: Lock;
  readonly network: Network;
  readonly masker: Masker;
  readonly diagnostics: Diagnostics;
}

export interface SqlFile {
  readonly name: string;
  readonly file: string;
  /** Throws when the file cannot be read or parsed. */
  readonly template: () => Template;
}

/** One level of settings: the project, a folder, or the report itself. */
export interface Layer {
  /** Where it is in its file, such as `reports.finance.+`. */
  readonly keyPrefix: string;
  get(
    setting: "profile" | "vars" | "output" | "tags" | "meta" | "timezone" | "locale" | "on_failure",
  ): YamlNode | undefined;
}

export interface Report {
  readonly name: string;
  /** False for a lone .sql file. */
  readonly managed: boolean;
  readonly file: string;
  /** The declaring file, then its fragments. */
  readonly ownFiles: readonly string[];
  /** The folders below reports/. */
  readonly folder: readonly string[];
  /** The report's keys, from all its files. */
  readonly yaml: YamlNode;
  /** Lowest first. */
  readonly layers: readonly Layer[];
  readonly tags: readonly string[];
  readonly queries: readonly Query[];
  /** One for each declared Set, or one without a Set. */
  readonly bindings: Binding[];
}

export interface Query {
  readonly name: string;
  readonly at: Place;
  /** Undefined when no such file exists, which makes the report invalid. */
  readonly sql: SqlFile | undefined;
  readonly tab: boolean;
  readonly tabName: string | undefined;
  readonly profile: YamlNode | undefined;
  readonly onEmpty: OnEmpty | undefined;
  readonly secretColumns: readonly string[];
  readonly dataTests: readonly YamlNode[];
  /** The keys that belong to formats. */
  readonly tabOptions: Entries;
}

export interface Binding {
  readonly report: Report;
  readonly set: string | null;
  /** The Set's name, or `default`. */
  readonly name: string;
  readonly vars: Entries;
  /** The inherited connection. */
  readonly profile: YamlNode | undefined;
  readonly timezone: string | undefined;
  readonly locale: string;
  readonly queries: readonly Query[];
  readonly outputs: readonly Output[];
  readonly onFailure: readonly DestinationEntry[];
  /** Those that run it. */
  readonly schedules: Schedule[];
}

/** A plugin's options, gathered from the layers. */
export interface Options {
  readonly entries: Entries;
  /** Inherited from a layer that chose another plugin, so dropped unless this one declares them. */
  readonly leftovers: ReadonlySet<string>;
}

export interface Output {
  readonly name: string | undefined;
  readonly at: Place;
  readonly format: string;
  readonly formatAt: Place;
  readonly isMessage: boolean;
  /** The tab queries that it uses, in order. */
  readonly queries: readonly Query[];
  readonly declaredQueries: readonly string[] | undefined;
  readonly when: YamlNode | undefined;
  readonly onEmpty: OnEmpty;
  /** Without the dot; empty for none. */
  readonly extension: YamlNode | undefined;
  /** From the project root: `template.file`, or a message's `file`. */
  readonly templateFile: string | undefined;
  readonly forEach: ForEach | undefined;
  readonly fileName: YamlNode | undefined;
  /** `template` is among them. */
  readonly options: Options;
  readonly destinations: readonly DestinationEntry[];
}

export interface ForEach {
  readonly at: Place;
  readonly query: string;
  readonly key: readonly string[];
  readonly concurrency: number | undefined;
  readonly onRowError: "continue" | "fail";
  readonly onOrphanRows: "warn" | "fail";
  readonly keepResults: boolean;
  readonly maskRowValues: boolean;
}

export interface DestinationEntry {
  readonly at: Place;
  readonly profile: YamlNode;
  readonly path: YamlNode | undefined;
  readonly attach: readonly string[];
  readonly zip: { readonly password: YamlNode | undefined; readonly encryption: "aes256" | "zipcrypto" } | undefined;
  readonly hold: boolean;
  readonly rate: string | undefined;
  readonly burst: number;
  readonly options: Options;
}

export interface SourceGroup {
  readonly name: string;
  readonly yaml: YamlNode;
  readonly tables: Entries;
}

export interface Schedule {
  readonly name: string;
  readonly yaml: YamlNode;
  readonly enabled: boolean;
  readonly vars: Entries;
  /** A shared timing's name. */
  readonly timingName: string | undefined;
  readonly timing: Timing;
  readonly recurrence: Recurrence;
  readonly bindings: readonly Binding[];
}

export function labelOf({ report, set }: Binding): string {
  return set === null ? report.name : `${report.name}/${set}`;
}

export function tabNameOf({ name, tabName }: Query): string {
  return tabName ?? name;
}
