import { readFileSync, realpathSync, statSync } from "node:fs";
import { extname, isAbsolute, join, posix, relative, sep } from "node:path";
import { unescape } from "node:querystring";
import { DreError, type Host } from "@dre/core/plugin";
import { linkCss } from "./css.js";
import { markedFile, withoutMarks } from "./marks.js";

const MAX_ASSET_MB = 64;
/** Past this, the cache starts again, so that a picture for each of many rows does not fill memory. */
const MAX_CACHED_CHARACTERS = 128 << 20;

/** Nothing else is embedded, so that an address built from data cannot bring in a file such as profiles.yml. */
const MEDIA_TYPES = new Map(
  Object.entries({
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".gif": "image/gif",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
    ".avif": "image/avif",
    ".ico": "image/x-icon",
    ".ttf": "font/ttf",
    ".otf": "font/otf",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
    ".eot": "application/vnd.ms-fontobject",
    ".css": "text/css;charset=utf-8",
    ".js": "text/javascript;charset=utf-8",
  }),
);

/** The project's images, stylesheets and fonts, as data URIs. */
export class Assets {
  private readonly uris = new Map<string, string>();
  private cachedCharacters = 0;

  private constructor(private readonly root: string) {}

  static of(host: Host): Promise<Assets> {
    return host.shared("document/assets", async () => new Assets(realpathSync(host.projectDir)));
  }

  /** The address counts from the file that its mark names, else from `file`. */
  embed(marked: string, file: string, importers: readonly string[] = []): string {
    const holder = markedFile(marked) ?? file;
    const address = withoutMarks(marked).trim();
    if (/^($|#|data:)/i.test(address)) return address;
    const refuse = (why: string): never => {
      throw new DreError(`The asset "${address}" in ${holder} ${why}.`);
    };
    if (/^([a-z][a-z\d+.-]*:|[/\\])/i.test(address))
      refuse("is outside the project. Copy it in, and give a relative path");
    const asset = posix.join(posix.dirname(holder), unescape(address.replace(/[?#].*/s, "")));
    if (importers.includes(asset)) refuse("imports itself");
    const fragment = /#[\w.:-]+$/.exec(address)?.[0] ?? "";
    return (this.uris.get(asset) ?? this.remember(asset, this.read(asset, importers, refuse))) + fragment;
  }

  private read(asset: string, importers: readonly string[], refuse: (why: string) => never): string {
    const path = join(this.root, asset);
    if (!this.holds(path)) refuse("is outside the project");
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats?.isFile()) return refuse(`does not exist: there is no ${asset}`);
    const realPath = realpathSync(path);
    if (!this.holds(realPath)) refuse("is a link that leads outside the project");
    const type =
      MEDIA_TYPES.get(extname(realPath).toLowerCase()) ?? refuse("is not an image, a font, a stylesheet or a script");
    if (stats.size > MAX_ASSET_MB << 20) refuse(`is over the limit of ${MAX_ASSET_MB} MB`);
    const bytes = readFileSync(realPath);
    const link = (address: string) => this.embed(address, asset, [...importers, asset]);
    const content = type.startsWith("text/css") ? Buffer.from(linkCss(bytes.toString(), link)) : bytes;
    return `data:${type};base64,${content.toString("base64")}`;
  }

  private holds(path: string): boolean {
    const fromRoot = relative(this.root, path);
    return fromRoot.split(sep)[0] !== ".." && !isAbsolute(fromRoot);
  }

  private remember(asset: string, uri: string): string {
    if (this.cachedCharacters > MAX_CACHED_CHARACTERS) {
      this.uris.clear();
      this.cachedCharacters = 0;
    }
    this.cachedCharacters += uri.length;
    this.uris.set(asset, uri);
    return uri;
  }
}
