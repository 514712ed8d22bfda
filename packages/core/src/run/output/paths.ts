// Where a product goes: its destinations' paths, and the local names that follow from them.
import { posix } from "node:path";
import { hasJinja } from "@dre/jinja";
import { failure } from "../../errors/diagnostics.js";
import { withSuffix } from "../../plugin/placement.js";
import { mayRead } from "../../project/output-templates.js";
import { profileValue } from "../../query/profile-values.js";
import type { BindingRun } from "../binding-run.js";
import { mayBeNumbered, type PreparedDestination } from "../job.js";
import type { Product } from "./product.js";
import { noNullIn, renderNode, type ScopeOptions } from "./scope.js";
import { type Draft, publish } from "./write.js";

export const DEVICE_NAME = /^(con|prn|aux|nul|com\d|lpt\d)(\..*)?$/i;

export function destinationScope(run: BindingRun, { profile }: PreparedDestination, what: string): ScopeOptions {
  return { ...noNullIn(what), names: { destination: () => profileValue(run.endpoints, "destination", profile.name) } };
}

/** The parts of a path that lead out of the folder it is meant for. */
function escapesIn(path: string): string[] {
  const start = /^([/\\~]|[a-z][a-z\d+.-]*:)/i.exec(path)?.[0];
  const segments = path
    .split(/[/\\]/)
    .filter((segment) => /^\.\.[ .]*$/.test(segment) || DEVICE_NAME.test(segment) || /[\0-\x1f]/.test(segment));
  return [...(start ? [start] : []), ...segments];
}

async function renderPath(
  run: BindingRun,
  product: Product,
  destination: PreparedDestination,
): Promise<string | undefined> {
  const node = destination.entry.path;
  if (!node) return undefined;
  const { outputName, outputPath } =
    product.prepared === run.job.outputs[0] ? run.request : { outputName: undefined, outputPath: undefined };
  if (outputPath !== undefined) return outputPath;
  const scope = destinationScope(run, destination, "a destination's `path`");
  const path = (await renderNode(run, product, node, scope)).trim();
  if (path === "") throw failure("render-failed", "A destination's `path` renders as nothing.", node.at);

  // What the author wrote may lead anywhere. What the data adds may not.
  const escapes = escapesIn(path);
  if (escapes.length > 0 && hasJinja(node.text) && mayRead([node], "each", "results")) {
    const written = await renderNode(run, product, node, { ...scope, withoutData: true }).then(
      (bare) => escapesIn(bare.trim()),
      () => [],
    );
    if (escapes.join("\n") !== written.join("\n")) {
      throw failure(
        "render-failed",
        "A value from the data brings `..`, an absolute start, a drive or a device name into the `path`.",
        node.at,
      );
    }
  }
  return outputName === undefined ? path : path.replace(/[^/]*$/, () => outputName);
}

/** Undefined for an entry without a `path`. */
export function pathFor(
  run: BindingRun,
  product: Product,
  destination: PreparedDestination,
): Promise<string | undefined> {
  if (!product.paths.has(destination)) product.paths.set(destination, renderPath(run, product, destination));
  return product.paths.get(destination)!;
}

/** Names an ordinary output's files: after its first destination's path, or else after the output. */
export async function publishDrafts(run: BindingRun, product: Product, drafts: readonly Draft[]): Promise<void> {
  const {
    output,
    label,
    stem,
    extension,
    destinations: [first],
  } = product.prepared;
  const path = first?.plugin && !first.entry.zip ? await pathFor(run, product, first) : undefined;
  const asked = product.prepared === run.job.outputs[0] && !first?.entry.zip ? run.request.outputName : undefined;
  const chosen = path && !/(^|\/)\.{0,2}$/.test(path) ? posix.basename(path.replaceAll("\\", "/")) : asked;
  const names = drafts.map(({ suffix }) =>
    chosen === undefined ? stem + suffix + extension : withSuffix(chosen, suffix),
  );
  const mayShare = mayBeNumbered(product.prepared);
  const places = names.map((name) =>
    run.claim(mayShare ? run.unclaimed(name) : name, `The output ${label}`, output.at),
  );
  product.files = drafts.map((draft, index) => ({
    ...publish(run, product, draft, places[index]!),
    name: names[index]!,
  }));
}
