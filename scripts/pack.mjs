// Packs every publishable package into dist/. Core and the CLI carry the registry index and the plugins' tarballs.
import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { registryIndex } from "./registry-index.mjs";
import { needsShrinkwrap, SHRINKWRAP } from "./shrinkwrap.mjs";
import { pluginDirs, pnpm, readManifest, root, runTool } from "./workspace.mjs";

const packageDir = (name) => join(root, "packages", name);
const tarballName = ({ name, version }) => `${name.replace("@", "").replace("/", "-")}-${version}.tgz`;

/** The workspace packages that it bundles bring their types along, since they are not there to be imported. */
function copyTypes(dir, types, dist) {
  cpSync(join(types, relative(root, dir), "src"), dist, { recursive: true });
  const bundled = Object.keys(readManifest(dir).devDependencies ?? {}).filter((name) =>
    /^@dre\/(?!core|testkit|plugin-)/.test(name),
  );
  for (const name of bundled)
    cpSync(join(types, "packages", basename(name), "src"), join(dist, "bundled", basename(name)), { recursive: true });
  for (const file of readdirSync(dist, { recursive: true }).filter((path) => path.endsWith(".d.ts"))) {
    const up = `./${"../".repeat(file.split(sep).length - 1)}`;
    const text = readFileSync(join(dist, file), "utf8");
    writeFileSync(
      join(dist, file),
      bundled.reduce(
        (result, name) => result.replaceAll(`"${name}"`, `"${up}bundled/${basename(name)}/index.js"`),
        text,
      ),
    );
  }
}

/** A copy of the package as it is published: built, typed, and with nothing that points into the workspace. */
function stage(dir, scratch) {
  const staged = join(scratch, relative(root, dir));
  const { devDependencies = {}, scripts: _, ...manifest } = readManifest(dir);
  for (const name of [...manifest.files, "README.md", SHRINKWRAP].filter((file) => existsSync(join(dir, file)))) {
    cpSync(join(dir, name), join(staged, name), { recursive: true });
  }
  cpSync(join(root, "LICENSE"), join(staged, "LICENSE"));
  if (manifest.exports) copyTypes(dir, join(scratch, "types"), join(staged, "dist"));
  // Its types mention the kit's. An optional peer is never installed unasked.
  const peers = manifest.exports &&
    "@dre/core" in devDependencies && {
      peerDependencies: { ...manifest.peerDependencies, "@dre/core": "*" },
      peerDependenciesMeta: { "@dre/core": { optional: true } },
    };
  const published = { ...manifest, ...peers, files: [...manifest.files, "registry", SHRINKWRAP] };
  writeFileSync(
    join(staged, "package.json"),
    JSON.stringify(published, (key, value) => (key === "dre-source" ? undefined : value), 2),
  );
  return staged;
}

function carry(staged, out, kitDirs) {
  const registry = join(staged, "registry");
  mkdirSync(registry);
  const copy = (manifest) => {
    cpSync(join(out, tarballName(manifest)), join(registry, tarballName(manifest)));
    return tarballName(manifest);
  };
  const locate = (manifest) => {
    const location = copy(manifest);
    return {
      location,
      integrity: `sha512-${createHash("sha512")
        .update(readFileSync(join(registry, location)))
        .digest("base64")}`,
    };
  };
  const kits =
    kitDirs && Object.fromEntries(kitDirs.map(readManifest).map((manifest) => [manifest.name, copy(manifest)]));
  writeFileSync(join(registry, "index.json"), registryIndex({ locate, kits }));
  return staged;
}

export function packAll(out = join(root, "dist")) {
  const stale = pluginDirs.filter(needsShrinkwrap);
  if (stale.length > 0)
    throw new Error(`Run \`npm run generate\`: ${SHRINKWRAP} is out of date in ${stale.join(", ")}.`);
  const scratch = mkdtempSync(join(tmpdir(), "dre-pack-"));
  const pack = (...dirs) => runTool("npm", ["pack", ...dirs, "--pack-destination", out, "--loglevel=error"], scratch);
  try {
    rmSync(out, { recursive: true, force: true });
    mkdirSync(out, { recursive: true });
    pnpm(
      "exec",
      "tsc",
      "--noEmit",
      "false",
      "--declaration",
      "--emitDeclarationOnly",
      "--rootDir",
      ".",
      "--outDir",
      join(scratch, "types"),
    );
    pack(...[...pluginDirs, packageDir("jinja"), packageDir("testkit")].map((dir) => stage(dir, scratch)));
    pack(carry(stage(packageDir("core"), scratch), out));
    const cli = carry(stage(packageDir("cli"), scratch), out, [packageDir("core"), packageDir("testkit")]);
    pack(cli);
    // What an install from the git URL ships.
    cpSync(cli, join(out, "cli"), { recursive: true });
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) packAll(process.argv[2]);
