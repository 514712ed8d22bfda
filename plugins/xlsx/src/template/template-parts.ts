import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { bufferOf, DreError, type Host, messageOf, systemCodeOf } from "@dre/core/plugin";
import { unzipSync } from "fflate";
import { mainPartOf } from "../groundwork.js";
import { type PackedPart, packNow } from "../package/compressor.js";
import { type BaseParts, MAIN_NAMESPACE, OfficePackage } from "../package/office-package.js";
import type { XmlElement } from "../xml.js";
import { parseXml } from "./parse.js";

const MAX_UNPACKED_BYTES = 1 << 30;
const SAVE_AS_XLSX = 'Save it from Excel as "Excel Workbook (*.xlsx)", without a password.';

/** A template's parts. Each is parsed, and deflated, only if it is needed and only once a run. */
export class TemplateParts implements BaseParts {
  readonly paths: ReadonlySet<string>;
  private readonly trees = new Map<string, XmlElement>();
  private readonly packs = new Map<string, PackedPart>();
  private readonly searches = new Map<string, boolean>();

  constructor(
    readonly name: string,
    private readonly files: Readonly<Record<string, Uint8Array>>,
  ) {
    this.paths = new Set(Object.keys(files));
  }

  bytes(path: string): Buffer {
    return bufferOf(this.files[path]!);
  }

  tree(path: string): XmlElement {
    return remember(this.trees, path, () => {
      try {
        return parseXml(new TextDecoder().decode(this.files[path]));
      } catch (cause) {
        throw unusable(this.name, `is damaged: its ${path} cannot be read (${messageOf(cause)})`);
      }
    });
  }

  packed(path: string): PackedPart {
    return remember(this.packs, path, () => packNow(this.bytes(path)));
  }

  /** Whether a part has any of these elements, found without parsing it: a sheet of plain data can be large. */
  hasElement(path: string, names: string): boolean {
    const pattern = `<(\\w+:)?(${names})[\\s/>]`;
    return remember(this.searches, pattern + path, () => new RegExp(pattern).test(this.bytes(path).toString("latin1")));
  }
}

function remember<Value>(known: Map<string, Value>, key: string, make: () => Value): Value {
  if (!known.has(key)) known.set(key, make());
  return known.get(key)!;
}

function unusable(name: string, problem: string, hint = SAVE_AS_XLSX): DreError {
  return new DreError(`The template ${name} ${problem}.`, { code: "invalid-template", hint });
}

export function loadTemplate(file: string, host: Host): Promise<TemplateParts> {
  return host.shared(`xlsx/template/${file}`, async () => {
    const name = basename(file);
    const zip = await readFile(file).catch((cause) => {
      const code = systemCodeOf(cause) === "ENOENT" ? "missing-template" : "invalid-template";
      throw new DreError(`The template ${name} cannot be read: ${messageOf(cause)}`, { code, cause });
    });
    const template = new TemplateParts(name, unzip(zip, name));
    const parts = new OfficePackage(template);
    const main = mainPartOf(parts);
    const root = main?.endsWith(".xml") ? parts.read(main) : undefined;
    if (!main || root?.name !== "workbook") throw unusable(name, "is not an xlsx workbook");
    if (root.attributes.xmlns !== MAIN_NAMESPACE) throw unusable(name, "is in the Strict Open XML format");
    if (parts.related(main, "vbaProject").length > 0)
      throw unusable(name, "has macros, which an xlsx file cannot hold");
    return template;
  });
}

function unzip(zip: Uint8Array, name: string): Record<string, Uint8Array> {
  let size = 0;
  try {
    // The first pass only lists. The second unpacks no entry beyond the size that it declared.
    unzipSync(zip, {
      filter: (entry) => {
        size += Math.max(entry.size, entry.originalSize);
        return false;
      },
    });
    if (size <= MAX_UNPACKED_BYTES) return unzipSync(zip, { filter: (entry) => !entry.name.endsWith("/") });
  } catch {
    throw unusable(name, "is not an xlsx workbook, or is damaged or password-protected");
  }
  throw unusable(name, "unpacks to more than the limit of 1 GB", "Remove the rows or pictures that it does not need.");
}
