// The registry's index, from the plugins' package.json files.
import { pluginDirs, readManifest } from "./workspace.mjs";

const inCheckout = {
  locate: ({ dre }) => ({ location: `../plugins/${dre.name}` }),
  kits: { "@dre/core": "../packages/core", "@dre/testkit": "../packages/testkit" },
};

/** `locate` says where a plugin is, and `kits` where the packages for plugin authors are, relative to the index. */
export function registryIndex({ locate, kits } = inCheckout) {
  const entries = pluginDirs.map(readManifest).map((manifest) => {
    const { name, roles, apiVersion, provides } = manifest.dre;
    const versions = [{ version: manifest.version, apiVersion, provides, ...locate(manifest) }];
    return [name, { npm: manifest.name, description: manifest.description, roles, versions }];
  });
  return `${JSON.stringify({ schema_version: "dre/registry/v1", kits, packages: Object.fromEntries(entries) }, null, 2)}\n`;
}
