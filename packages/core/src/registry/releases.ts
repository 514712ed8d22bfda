// Where a package's versions come from: an index, npm, or a GitHub repository's releases.
import { readFileSync, renameSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import * as z from "zod";
import type { PluginDeclaration } from "../config/declarations.js";
import { resolveFrom } from "../config/files.js";
import { DreError } from "../errors/error.js";
import { suggestion } from "../errors/nearest.js";
import { download, type Network, runNpm } from "./fetching.js";
import { parseIndex, providerHint, type RegistryIndex } from "./index-file.js";

export interface Release {
  readonly version: string;
  /** Where the source says so before the download. */
  readonly apiVersion?: number | undefined;
  readonly integrity?: string | undefined;
  /** Writes the tarball to `path`, using `scratch` as it likes. */
  fetch(path: string, scratch: string): Promise<void>;
}

function npmRelease(npmName: string, version: string, network: Network): Release {
  return {
    version,
    // npm checks the tarball against the registry's own hash.
    async fetch(path, scratch) {
      const args = ["pack", `${npmName}@${version}`, "--ignore-scripts", "--pack-destination", scratch];
      const name = (await runNpm(args, scratch, network)).trim().split("\n").at(-1)!;
      renameSync(join(scratch, name), path);
    },
  };
}

async function npmReleases(npmName: string, scratch: string, network: Network): Promise<Release[]> {
  const listing: unknown = JSON.parse(await runNpm(["view", npmName, "versions", "--json"], scratch, network));
  return [listing].flat(2).map((version) => npmRelease(npmName, String(version), network));
}

export function indexReleases(index: RegistryIndex, name: string, network: Network): Release[] {
  const entry = index.packages.get(name);
  if (!entry)
    throw new DreError(`The registry has no package "${name}".`, {
      hint: providerHint(index, name) ?? suggestion(name, index.packages.keys(), "It has", 30),
    });
  return entry.versions.map(({ version, apiVersion, integrity, location }) => {
    if (location === undefined) return { ...npmRelease(entry.npm ?? name, version, network), apiVersion, integrity };
    return { version, apiVersion, integrity, fetch: (path) => download(new URL(location, index.url), path, network) };
  });
}

async function readRemote(
  url: URL,
  scratch: string,
  network: Network,
  headers?: Record<string, string>,
): Promise<string> {
  const path = join(scratch, "listing.json");
  await download(url, path, network, headers);
  return readFileSync(path, "utf8");
}

async function openIndex(location: string, scratch: string, network: Network): Promise<RegistryIndex> {
  const given = /^(https?|file):/i.test(location)
    ? new URL(location)
    : pathToFileURL(resolveFrom(network.projectDir, location, network.env));
  const isFolder =
    given.protocol === "file:" ? statSync(fileURLToPath(given)).isDirectory() : !given.pathname.endsWith(".json");
  const url = isFolder ? new URL("index.json", given.href.replace(/\/?$/, "/")) : given;
  return parseIndex(await readRemote(url, scratch, network), url);
}

const githubListing = z.array(
  z.object({
    tag_name: z.string(),
    draft: z.boolean().optional(),
    assets: z.array(z.object({ name: z.string(), url: z.string() })),
  }),
);
const GITHUB_PAGE_SIZE = 100;

async function githubReleases(repository: string, scratch: string, network: Network): Promise<Release[]> {
  const { DRE_GITHUB_API_URL: customApi, GITHUB_TOKEN: token } = network.env;
  const api = new URL((customApi || "https://api.github.com").replace(/\/?$/, "/"));
  const headersFor = (url: URL, accept: string) => ({
    accept,
    ...(token && url.origin === api.origin ? { authorization: `Bearer ${token}` } : {}),
  });
  const releases: Release[] = [];
  for (let page = 1; ; page++) {
    const url = new URL(`repos/${repository}/releases?per_page=${GITHUB_PAGE_SIZE}&page=${page}`, api);
    const listing = githubListing.parse(
      JSON.parse(await readRemote(url, scratch, network, headersFor(url, "application/vnd.github+json"))),
    );
    for (const { tag_name: tag, draft, assets } of listing) {
      const asset = assets.find(({ name }) => name.endsWith(".tgz"));
      if (draft || !asset) continue;
      const assetUrl = new URL(asset.url);
      releases.push({
        version: tag.replace(/^v/, ""),
        fetch: (path) => download(assetUrl, path, network, headersFor(assetUrl, "application/octet-stream")),
      });
    }
    if (listing.length < GITHUB_PAGE_SIZE) return releases;
  }
}

export async function releasesOf(
  { name, origin }: PluginDeclaration,
  builtIn: RegistryIndex,
  scratch: string,
  network: Network,
): Promise<Release[]> {
  if (origin.type === "npm") return npmReleases(origin.location!, scratch, network);
  if (origin.type === "github") return githubReleases(origin.location!, scratch, network);
  const location = origin.location ?? network.env.DRE_REGISTRY_URL;
  return indexReleases(location ? await openIndex(location, scratch, network) : builtIn, name, network);
}
