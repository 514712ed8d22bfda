// What a preview shows in place of delivering.
import { hasFlag } from "../../config/json-schema.js";
import { declaredKeys } from "../../config/settings.js";
import { messageOf, toDreError } from "../../errors/error.js";
import type { RenderedComponent } from "../../plugin/destination.js";
import { destinationStrings, mentions } from "../../project/output-templates.js";
import { shownPath } from "../../records/target-path.js";
import type { BindingRun } from "../binding-run.js";
import type { PreparedDestination } from "../job.js";
import { pathFor } from "../output/paths.js";
import type { Product } from "../output/product.js";
import { renderOptions } from "./parcels.js";
import { privateTextIn, veil } from "./privacy.js";

async function destinationLines(
  run: BindingRun,
  product: Product,
  destination: PreparedDestination,
): Promise<string[]> {
  const { profile, plugin, entry } = destination;
  if (!plugin) return [`to ${profile.name}: nowhere on the target "${profile.target}"`];
  const path = await pathFor(run, product, destination);
  const { options, private: privateOptions } = await renderOptions(run, product, destination);
  const privateText = run.request.unmask
    ? []
    : [...privateOptions, ...(path && entry.path ? privateTextIn(product, entry.path, path) : [])];
  const isBlocks = (key: string) => hasFlag(declaredKeys(plugin.options).get(key), "components");
  const settings = Object.entries({ path, ...options }).filter(([key, value]) => value !== undefined && !isBlocks(key));
  const length = product.message && Array.from(product.message.title + product.message.text).length;
  const limit = plugin.messages?.limit;
  const size =
    length && limit ? ` (${length} of ${limit} characters${length > limit ? ", so it would be shortened" : ""})` : "";
  const lists = Object.keys(options)
    .filter(isBlocks)
    .map((key) => ({ blocks: (options[key] as RenderedComponent[]).flatMap(({ blocks }) => blocks) }));
  const described = settings.map(
    ([key, value]) =>
      ` ${key}=${veil(
        [value]
          .flat()
          .map((item) => (typeof item === "string" ? item : JSON.stringify(item)))
          .join(","),
        privateText,
      )}`,
  );
  return [`to ${profile.name}:${described.join("")}${size}`, ...lists.map((list) => JSON.stringify(list, null, 2))];
}

/** Nothing is delivered, so there are no links yet. An entry that builds on one says nothing about the real run. */
function failureLine(product: Product, { profile, entry }: PreparedDestination, error: unknown): string {
  if (mentions(destinationStrings(entry), "outputs"))
    return `to ${profile.name}: not shown, as it reads \`outputs\`, which a preview does not deliver: ${messageOf(error)}`;
  if (product.row) product.error ??= toDreError(error, { code: "render-failed" });
  return `to ${profile.name}: would fail: ${messageOf(error)}`;
}

export async function preview(run: BindingRun, product: Product): Promise<void> {
  const { label, destinations } = product.prepared;
  const { message, when, files, row } = product;
  const lines = [`${label}${row ? ` [${row.key}]` : ""}${when === undefined ? "" : ` (\`when\` is ${when})`}`];
  if (row) lines.push(...files.map((file) => shownPath(run.project, run.pathOf(file))));
  if (message) lines.push(`# ${message.title}`, message.text, `(${Array.from(message.text).length} characters)`);
  for (const destination of destinations) {
    const shown = destinationLines(run, product, destination);
    lines.push(...(await shown.catch((error: unknown) => [failureLine(product, destination, error)])));
  }
  if (lines.length > 1) run.reporter.emit("info", lines.join("\n"), { event: "preview", output: label });
}
