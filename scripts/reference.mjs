// The parts of the manual that are written from the code: settings tables, flags and error codes.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { cliPath, pluginDirs, root } from "./workspace.mjs";

const built = (dir) => import(pathToFileURL(join(dir, "dist/index.js")));
export const core = await built(join(root, "packages/core"));
const packages = [core.builtIns, ...(await Promise.all(pluginDirs.map(built))).map((module) => module.default)];

const cell = (text) => text.replaceAll("|", "\\|").replace(/\s*\n\s*/g, " ");
const table = (headings, rows) =>
  [headings, headings.map(() => "---"), ...rows].map((cells) => `| ${cells.map(cell).join(" | ")} |\n`).join("");
const code = (value) =>
  `\`${typeof value === "string" && /^[\w./:%-]+$/.test(value) ? value : JSON.stringify(value)}\``;
const alternatives = (schema) => (schema.anyOf ?? schema.oneOf)?.flatMap(alternatives) ?? [schema];

const TYPE_NAMES = { string: "text", array: "list", object: "map" };

function typeOf(schema) {
  const names = alternatives(schema).flatMap((one) => {
    const values = one.enum ?? ("const" in one ? [one.const] : undefined);
    return values?.map(code) ?? [one.type ?? "any"].flat().map((type) => TYPE_NAMES[type] ?? type);
  });
  return [...new Set(names)].filter((name) => name !== "null").join(", ") + (schema.secret ? ", secret" : "");
}

const DESCRIBED_ELSEWHERE = /(output|on_failure|^reports|^sources|^plugins|style|data_tests|\.queries|\.conditional)$/;

/** Nested keys are listed where they are required or have a description. */
function settingRows(schema, prefix = "") {
  const rows = alternatives(schema).flatMap(({ properties = {}, required = [], items, additionalProperties: rest }) => [
    ...Object.entries(properties).flatMap(([key, setting]) => {
      if (/Ignored\.$/.test(setting.description) || (prefix && !setting.description && !required.includes(key)))
        return [];
      const isEmpty = /^(\{\}|\[\])?$/.test(JSON.stringify(setting.default) ?? "");
      const usual = required.includes(key) ? "required" : isEmpty ? "" : code(setting.default);
      const row = [`\`${prefix}${key}\``, typeOf(setting), usual, setting.description ?? ""];
      return [row, ...(DESCRIBED_ELSEWHERE.test(prefix + key) ? [] : settingRows(setting, `${prefix}${key}.`))];
    }),
    ...(items ? settingRows(items, prefix.replace(/\.$/, "[].")) : []),
    ...(typeof rest === "object" ? settingRows(rest, prefix && `${prefix}<name>.`) : []),
  ]);
  // A key that takes one map or a list of them is listed once.
  const spelling = ([key]) => key.replaceAll("[]", "");
  return rows.filter((row, index) => rows.findIndex((other) => spelling(other) === spelling(row)) === index);
}

/** `format/csv options` for a plugin's, or `file/report output` for a YAML file's and one of its keys. */
function settingsSchema(subject, part) {
  const [kind, name] = subject.split("/");
  if (kind === "file") return part ? core.jsonSchemas()[name].properties[part] : core.jsonSchemas()[name];
  const plugin = packages.flatMap((provided) => provided[`${kind}s`] ?? []).find((one) => one.name === name);
  return plugin[part]["~standard"].jsonSchema.input({ target: "draft-07" });
}

function helpOf(words = []) {
  const args = [cliPath, ...words, "--help"];
  const text = execFileSync(process.execPath, args, { encoding: "utf8" }).replace(
    /\nGlobal Options:\n.*?(\n\n|$)/s,
    "\n",
  );
  const commands = [...(text.split("\nCommands:\n")[1] ?? "").matchAll(/^ {2}(?!help )([a-z]+)/gm)];
  const own = text
    .replace(/^ {2}-h, --help.*\n/m, "")
    .replace(/\nOptions:\n(?=\n|$)/, "")
    .trimEnd();
  return [
    `## ${["dre", ...words].join(" ")}\n\n\`\`\`text\n${own}\n\`\`\`\n`,
    ...commands.map(([, name]) => helpOf([...words, name])),
  ].join("\n");
}

const sections = {
  settings: (...names) => table(["Key", "Type", "Default", "Meaning"], settingRows(settingsSchema(...names))),
  commands: () => helpOf(),
  codes: () =>
    table(
      ["Code", "Meaning", "What to do"],
      core.codeNames
        .toSorted()
        .map((name) => [code(name), core.describeCode(name).meaning, core.describeCode(name).remedy]),
    ),
};

/** Fills each `<!-- section words -->` ... `<!-- /section -->` pair of a page. */
export function withReferences(page) {
  return page.replace(
    /(<!-- (settings|commands|codes)(.*?) -->\n).*?(<!-- \/\2 -->)/gs,
    (_, opening, section, words, closing) => opening + sections[section](...words.trim().split(" ")) + closing,
  );
}
