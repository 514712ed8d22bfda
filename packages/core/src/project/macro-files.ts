import { join } from "node:path";
import type { Template } from "@dre/jinja";
import { readSource, relativePosix } from "../config/files.js";
import { parseTemplate } from "../config/jinja.js";
import { Diagnostics, diagnosticOf } from "../errors/diagnostics.js";
import type { MacroPackage } from "../registry/macro-packages.js";
import type { MacroDefinition, MacroLibrary, MacroNamespace } from "../template/macros.js";
import { checkNames, commonNames } from "../template/names.js";
import { listTree, type ProjectFiles } from "./files.js";
import type { ProjectFile } from "./schemas/project.js";
import { SHIPPED_PACKAGE, shippedTests } from "./shipped-tests.js";

/** Owns the problems of files that reports may or may not use. They fail `validate`, and a run that reaches them. */
export const SHARED_FILES = "";

interface MacroFile {
  readonly file: string;
  readonly text: () => string;
}

function readNamespace(macroFiles: readonly MacroFile[], parsed: Template[], diagnostics: Diagnostics): MacroNamespace {
  const namespace = new Map<string, MacroDefinition>();
  const define = (name: string, definition: MacroDefinition) => {
    const earlier = namespace.get(name)?.at;
    if (earlier)
      diagnostics.error(
        "duplicate-macro",
        `"${name}" is also defined at ${earlier.file}:${earlier.line}.`,
        definition.at,
      );
    else namespace.set(name, definition);
  };
  for (const { file, text } of macroFiles) {
    const source = diagnostics.attempt(text, "io-error") ?? "";
    try {
      const template = parseTemplate(source, file);
      parsed.push(template);
      checkNames(template, diagnostics.of(SHARED_FILES));
      for (const outline of template.outline.macros.filter(({ exported }) => exported)) {
        define(outline.name, { at: { file, line: outline.line }, template: () => template, outline });
      }
    } catch (error) {
      diagnostics.of(SHARED_FILES).add(diagnosticOf(error, "jinja-syntax"));
      // Its macros keep their names, so that using one shows this error and no other macro takes its place.
      const template = () => {
        throw error;
      };
      for (const [, tag, name] of source.matchAll(/\{%[-+]?\s*(macro|test)\s+(\w+)/g))
        define(tag === "test" ? `test_${name}` : name!, { at: { file }, template });
    }
  }
  return namespace;
}

const isMacroFile = (file: string) => /^macros\/.*\.sql$/i.test(file);

/** `parsed` has every macro file, for finding the `ref()`s in them. */
export function readMacros(
  files: ProjectFiles,
  packages: readonly MacroPackage[],
  settings: ProjectFile,
  diagnostics: Diagnostics,
): { library: MacroLibrary; parsed: Template[] } {
  const parsed: Template[] = [];
  const project = readNamespace(
    files.all.filter(isMacroFile).map((file) => ({ file, text: () => files.text(file) })),
    parsed,
    diagnostics,
  );
  let shipped: MacroNamespace | undefined;
  const namespaces = new Map<string, () => MacroNamespace>([
    [
      SHIPPED_PACKAGE,
      () => (shipped ??= readNamespace([{ file: SHIPPED_PACKAGE, text: () => shippedTests }], [], new Diagnostics())),
    ],
  ]);
  for (const { name, dir, at } of packages) {
    const rival = commonNames.includes(name)
      ? "one of DRE's functions"
      : project.has(name)
        ? "a project macro"
        : name === settings.name && "the project";
    if (rival) diagnostics.error("package-name-clash", `The macro package "${name}" is named like ${rival}.`, at);
    const macroFiles = listTree(dir, diagnostics)
      .files.filter(isMacroFile)
      .map((inPackage) => {
        const file = relativePosix(files.root, join(dir, inPackage));
        return { file, text: () => readSource(join(dir, inPackage), file) };
      });
    const namespace = readNamespace(macroFiles, parsed, diagnostics);
    namespaces.set(name, () => namespace);
  }
  const searchOrders = new Map(settings.dispatch?.map((rule) => [rule.macro_namespace, rule.search_order]));
  return { library: { projectName: settings.name, project, packages: namespaces, searchOrders }, parsed };
}
