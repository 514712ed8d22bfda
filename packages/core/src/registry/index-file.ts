// A registry's index: which package a short name means, its versions, and where each one is.
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import * as z from "zod";
import { DreError } from "../errors/error.js";
import { PLUGIN_KINDS } from "./load.js";

const indexSchema = z.object({
  schema_version: z.literal("dre/registry/v1"),
  packages: z.record(
    z.string(),
    z.object({
      npm: z.string().optional(),
      description: z.string().optional(),
      /** What DRE itself may need it for, such as `data-tests`. */
      roles: z.array(z.string()).optional(),
      versions: z.array(
        z.object({
          version: z.string(),
          apiVersion: z.int(),
          provides: z.array(z.string()),
          /** A tarball or a built package folder, relative to the index. Without it, the version comes from npm. */
          location: z.string().optional(),
          integrity: z.string().optional(),
        }),
      ),
    }),
  ),
});

type IndexFile = z.output<typeof indexSchema>;

export interface RegistryIndex {
  readonly url: URL;
  /** In the built-in index: where @dre/core and @dre/testkit are, for `dre plugin new`. */
  readonly kits?: Readonly<Record<string, string>> | undefined;
  readonly packages: ReadonlyMap<string, IndexFile["packages"][string]>;
}

export function parseIndex(text: string, url: URL): RegistryIndex {
  const parsed = indexSchema.safeParse(JSON.parse(text));
  if (!parsed.success)
    throw new DreError(
      `${url.href} is not a DRE registry index: see its \`${parsed.error.issues[0]!.path.join(".")}\`.`,
    );
  return { url, packages: new Map(Object.entries(parsed.data.packages)) };
}

/** The index that ships with DRE: in the packed package, or at the root of a checkout. */
export function builtInIndex(): RegistryIndex {
  for (let folder = dirname(fileURLToPath(import.meta.url)); folder !== dirname(folder); folder = dirname(folder)) {
    const path = join(folder, "registry", "index.json");
    if (existsSync(path)) {
      const { packages, kits } = JSON.parse(readFileSync(path, "utf8")) as IndexFile & Pick<RegistryIndex, "kits">;
      return { url: pathToFileURL(path), kits, packages: new Map(Object.entries(packages)) };
    }
  }
  throw new DreError("This copy of DRE has lost its registry/index.json.", { hint: "Install DRE again." });
}

/** The package that provides `<kind>/<name>`. */
export function providerIn({ packages }: RegistryIndex, plugin: string): string | undefined {
  return [...packages].find(([, { versions }]) => versions.some(({ provides }) => provides.includes(plugin)))?.[0];
}

/** For a name that is no package, but that of a plugin in one, as `pdf` is. */
export function providerHint(index: RegistryIndex, name: string): string | undefined {
  const provider = PLUGIN_KINDS.map((kind) => providerIn(index, `${kind}/${name}`)).find(Boolean);
  return provider && `\`${name}\` is in the package \`${provider}\`: name that instead.`;
}

/** Packages that projects written for other implementations of DRE may declare. */
export const LEFT_OUT = new Set(["clickhouse", "jdbc"]);
