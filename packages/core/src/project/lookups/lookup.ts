import { readFileSync, statSync } from "node:fs";
import { posix } from "node:path";
import { check } from "../../config/check.js";
import { parseYamlFile, type YamlNode } from "../../config/yaml.js";
import { Diagnostics, failure } from "../../errors/diagnostics.js";
import { DreError, toDreError } from "../../errors/error.js";
import { lookupTable } from "../../plugin/statements.js";
import { isYaml, type ProjectFiles, stemOf } from "../files.js";
import { identifier } from "../schemas/common.js";
import { type LookupConfig, lookupConfigSchema } from "./config.js";
import { type Grid, invalidLookup } from "./grid.js";
import type { LookupTable } from "./typing.js";

/** V8's longest string is just under this. */
const MAX_FILE_BYTES = 500 * 1024 * 1024;

interface LookupData extends LookupTable {
  readonly load: LookupConfig["load"];
}

/** A small table kept as a project file. It is read when it is first used. */
export class Lookup {
  private data: Promise<LookupData> | undefined;

  constructor(
    readonly name: string,
    private readonly dataFile: string | undefined,
    private readonly yamlFile: string | undefined,
    private readonly files: ProjectFiles,
  ) {}

  get file(): string {
    return (this.dataFile ?? this.yamlFile)!;
  }

  /** What its temporary table is usually called. */
  get tableName(): string {
    return lookupTable(this.name);
  }

  read(): Promise<LookupData> {
    this.data ??= this.readOnce().catch((error: unknown) =>
      Promise.reject(toDreError(error, { code: "invalid-lookup", at: { file: this.file } })),
    );
    return this.data;
  }

  private async readOnce(): Promise<LookupData> {
    const { dataFile, yamlFile } = this;
    const yaml = yamlFile === undefined ? undefined : parseYamlFile(this.files.text(yamlFile), yamlFile);
    const rows = yaml?.isList ? yaml : yaml?.entries.get("rows");
    const config = configOf(yaml);
    if (rows && dataFile)
      throw failure("duplicate-lookup", `${yamlFile} has rows too.`, { file: dataFile }, "Keep the rows in one file.");
    if (!rows && !dataFile)
      throw invalidLookup("This config has no `rows`, and no data file of the same name.", this.file);
    if (config.sheet !== undefined && !/\.xlsx?$/i.test(dataFile ?? ""))
      throw invalidLookup("`sheet` applies only to an xlsx file.", yamlFile!);
    const [{ typeGrid }, { gridOfYaml }] = await Promise.all([import("./typing.js"), import("./objects.js")]);
    const grid = rows ? gridOfYaml(rows) : await readGrid(this.files.pathOf(dataFile!), dataFile!, config);
    return { ...typeGrid(grid, config, yamlFile ?? this.file), load: config.load };
  }
}

function configOf(yaml: YamlNode | undefined): LookupConfig {
  if (!yaml || yaml.isList || yaml.value === null) return lookupConfigSchema.parse({});
  const found = new Diagnostics();
  const config = check(lookupConfigSchema, yaml, found);
  const [problem] = found.all;
  if (problem) throw new DreError(problem.message, { code: "invalid-lookup", at: problem.at, hint: problem.hint });
  return config!;
}

async function readGrid(path: string, file: string, config: LookupConfig): Promise<Grid> {
  const extension = posix.extname(file).toLowerCase();
  if (extension === ".xls") throw invalidLookup("The old .xls format is not supported: save as xlsx.", file);
  if (statSync(path).size > MAX_FILE_BYTES)
    throw failure("limit-exceeded", "The lookup passes the limit of 500 MB.", { file });
  const bytes = readFileSync(path);
  if (extension === ".xlsx") return (await import("./read-xlsx.js")).readXlsx(bytes, config, file);
  const { decode, readCsv, readJson, readJsonLines } = await import("./read-text.js");
  const text = decode(bytes, config, file);
  return extension === ".json"
    ? readJson(text, file)
    : extension === ".jsonl"
      ? readJsonLines(text, file)
      : readCsv(text, config, file);
}

export function findLookups(files: ProjectFiles, diagnostics: Diagnostics): Map<string, Lookup> {
  const [dataFiles, yamlFiles] = [new Map<string, string>(), new Map<string, string>()];
  for (const file of files.under("lookups").filter((path) => /\.(csv|tsv|xlsx?|jsonl?|ya?ml)$/i.test(path))) {
    const [name, sameKind] = [stemOf(file), isYaml(file) ? yamlFiles : dataFiles];
    if (!identifier.safeParse(name).success)
      diagnostics.error(
        "invalid-lookup",
        "A lookup's name must consist of letters, digits and _.",
        { file },
        "Rename the file.",
      );
    else if (sameKind.has(name))
      diagnostics.error("duplicate-lookup", `${sameKind.get(name)} has the same stem.`, { file });
    else sameKind.set(name, file);
  }
  const names = new Set([...dataFiles.keys(), ...yamlFiles.keys()]);
  return new Map(
    Array.from(names, (name) => [name, new Lookup(name, dataFiles.get(name), yamlFiles.get(name), files)]),
  );
}
