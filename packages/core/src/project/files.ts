import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { posix } from "node:path";
import type { Template } from "@dre/jinja";
import { isInside, readSource } from "../config/files.js";
import { parseTemplate } from "../config/jinja.js";
import { byCodePoint } from "../config/json.js";
import { type Diagnostics, failure } from "../errors/diagnostics.js";
import { messageOf, type Place } from "../errors/error.js";
import { listed, nearest } from "../errors/nearest.js";

export const TARGET_MARKER = ".dre_target";

/** A folder that holds one of these belongs to something else. */
const FOREIGN_MARKERS = new Set([TARGET_MARKER, "dre_package.yml", "dre_project.yml"]);
const GENERATED_FOLDERS = new Set(["dre_deps", "target"]);

export function stemOf(file: string): string {
  return posix.basename(file, posix.extname(file));
}

export function isYaml(file: string): boolean {
  return /\.ya?ml$/i.test(file);
}

/** The files and folders below `root`, as sorted relative paths. Hidden and generated ones are left out. */
export function listTree(
  root: string,
  diagnostics: Diagnostics,
  targetPath?: string,
): { files: string[]; folders: Set<string> } {
  const files: string[] = [];
  const folders = new Set<string>();
  const visit = (folder: string, followed: readonly string[]) => {
    const entries = readdirSync(`${root}/${folder}`, { withFileTypes: true });
    if (folder !== "" && entries.some(({ name }) => FOREIGN_MARKERS.has(name))) return;
    folders.add(folder.slice(0, -1));
    for (const entry of entries.sort((a, b) => byCodePoint(a.name, b.name))) {
      // `~$` marks the lock file of a workbook that is open in Excel.
      if (/^(\.|~\$|node_modules$)/.test(entry.name) || (folder === "" && GENERATED_FOLDERS.has(entry.name))) continue;
      const file = folder + entry.name;
      const path = `${root}/${file}`;
      try {
        const isLink = entry.isSymbolicLink();
        if (!(isLink ? statSync(path, { throwIfNoEntry: false }) : entry)?.isDirectory()) files.push(file);
        else if (path === targetPath?.replaceAll("\\", "/")) continue;
        else if (!isLink) visit(`${file}/`, followed);
        else if (
          !followed.includes(realpathSync(path)) &&
          !isInside(realpathSync(path), realpathSync(`${root}/${folder}`))
        ) {
          visit(`${file}/`, [...followed, realpathSync(path)]);
        }
      } catch (error) {
        if (/^(reports|macros|lookups)\b/.test(file)) diagnostics.error("io-error", messageOf(error), { file });
      }
    }
  };
  visit("", []);
  return { files, folders };
}

/** The project's files, each read and parsed at most once. */
export class ProjectFiles {
  readonly all: readonly string[];
  readonly folders: ReadonlySet<string>;
  private readonly texts = new Map<string, string>();
  private readonly templates = new Map<string, Template>();

  constructor(
    readonly root: string,
    targetPath: string,
    diagnostics: Diagnostics,
  ) {
    ({ files: this.all, folders: this.folders } = listTree(root.replaceAll("\\", "/"), diagnostics, targetPath));
  }

  under(folder: string): string[] {
    return this.all.filter((file) => file.startsWith(`${folder}/`));
  }

  pathOf(file: string): string {
    return `${this.root}/${file}`;
  }

  text(file: string): string {
    let text = this.texts.get(file);
    if (text === undefined) {
      text = readSource(this.pathOf(file), file);
      this.texts.set(file, text);
    }
    return text;
  }

  /** For checksums. A byte order mark does not count, as it is not part of the text. */
  content(file: string): string | Buffer {
    const bytes = this.texts.get(file) ?? (existsSync(this.pathOf(file)) ? readFileSync(this.pathOf(file)) : "");
    return typeof bytes !== "string" && bytes.toString("hex", 0, 3) === "efbbbf" ? bytes.subarray(3) : bytes;
  }

  template(file: string): Template {
    let template = this.templates.get(file);
    if (!template) {
      template = parseTemplate(this.text(file), file);
      this.templates.set(file, template);
    }
    return template;
  }

  /** For a check of a file that will probably not be rendered: keeping thousands of them costs more than parsing. */
  passingTemplate(file: string): Template {
    return parseTemplate(readSource(this.pathOf(file), file), file);
  }

  /** True for a file that exists and, with links resolved, lies inside the project. */
  holds(file: string): boolean {
    const path = this.pathOf(file);
    return (
      statSync(path, { throwIfNoEntry: false })?.isFile() === true &&
      isInside(realpathSync(this.root), realpathSync(path))
    );
  }

  /**
   * A name with a slash counts from the root. A bare one is tried in `folder` and each parent, and then anywhere that
   * it occurs once. Undefined when there is none.
   */
  findTemplate(name: string, folder: string, at?: Place): string | undefined {
    if (/^([a-z][a-z\d+.-]*:|[/\\])/i.test(name) || posix.normalize(name).startsWith("..")) {
      throw failure("missing-template", `The template "${name}" is outside the project.`, at);
    }
    if (name.includes("/")) return this.holds(name) ? posix.normalize(name) : undefined;
    for (let parent = folder; ; parent = posix.dirname(parent)) {
      if (this.holds(posix.join(parent, name))) return posix.join(parent, name);
      if (parent === ".") break;
    }
    const matches = this.all.filter((file) => file.endsWith(`/${name}`) && this.holds(file));
    if (matches.length <= 1) return matches[0];
    throw failure(
      "missing-template",
      `Several files are named "${name}": ${listed(matches)}.`,
      at,
      "Give the path from the project root.",
    );
  }

  missingTemplate(name: string, at?: Place): Error {
    const near = nearest(
      posix.basename(name),
      this.all.map((file) => posix.basename(file)),
    );
    const path = this.all.find((file) => posix.basename(file) === near);
    return failure(
      "missing-template",
      `The template "${name}" is not in the project.`,
      at,
      path && (this.holds(path) ? `Did you mean ${path}?` : `${path} is a link that leads outside it.`),
    );
  }
}
