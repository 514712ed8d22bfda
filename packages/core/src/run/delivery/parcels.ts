// Renders a destination entry for one product, into deliveries that need nothing more to be sent.
import { createHash } from "node:crypto";
import { createReadStream, existsSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { hasJinja } from "@dre/jinja";
import { sha256 } from "../../config/files.js";
import { hasFlag } from "../../config/json-schema.js";
import type { Masker } from "../../config/secrets.js";
import { declaredKeys } from "../../config/settings.js";
import { failure } from "../../errors/diagnostics.js";
import { asEntities } from "../../plugin/entities.js";
import { withSuffix } from "../../plugin/placement.js";
import { mayRead } from "../../project/output-templates.js";
import type { Parcel } from "../../records/held.js";
import type { StoredFile } from "../../records/journal.js";
import type { BindingRun } from "../binding-run.js";
import type { PreparedDestination } from "../job.js";
import { destinationScope, pathFor } from "../output/paths.js";
import type { Product, Summary } from "../output/product.js";
import { renderNode, summaryOf } from "../output/scope.js";
import { publish } from "../output/write.js";
import { renderComponents, renderTree } from "./components.js";
import { privateTextIn } from "./privacy.js";

export async function hashOfFile(path: string): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(path, { highWaterMark: 1 << 20 })) hash.update(chunk as Buffer);
  return hash.digest("hex");
}

/** What its files are called at the destination. None for a posted message. */
export function namesOf({ path, files, message }: Parcel, masker: Masker): string[] {
  // Masked before it is cut, since a secret may span folders.
  return message ? [] : path ? [posix.basename(masker.mask(path))] : files.map(({ name }) => name);
}

type Sendable = Pick<Product, "prepared" | "files" | "key">;

function sendsFilesSingly({ prepared }: Sendable, { plugin, entry }: PreparedDestination): boolean {
  return plugin!.files === "each" && !entry.zip && !(prepared.output.isMessage && plugin!.messages);
}

/** One id for each delivery that the entry makes. They are the same in the run and in every retry of it. */
export function parcelIds(run: BindingRun, product: Sendable, destination: PreparedDestination): string[] {
  const { report, name } = run.binding;
  const parts =
    sendsFilesSingly(product, destination) && !product.prepared.output.isMessage
      ? product.files.map(({ suffix }) => suffix)
      : [undefined];
  return parts.map((part) =>
    sha256(
      JSON.stringify([run.resumed?.id ?? run.run.id, report.name, name, destination.slot, product.key, part]),
    ).slice(0, 32),
  );
}

/** What earlier runs and releases made of a row's deliveries. Undefined unless each has gone or is held. */
export function settledRow(run: BindingRun, row: Sendable): Summary | undefined {
  const sending = row.prepared.destinations.filter(({ plugin }) => plugin);
  const ids = sending.flatMap((destination) => parcelIds(run, row, destination));
  const heldIds = ids.filter((id) => run.resumed?.journal.outcomes.get(id)?.status === "held");
  const links = ids.flatMap((id) => run.links.of(id) ?? []);
  if (heldIds.length + links.length < ids.length) return undefined;
  return {
    status: heldIds.length > 0 ? "held" : links.length > 0 ? "delivered" : "kept",
    files: row.files,
    location: links[0]?.location,
    url: links.find(({ url }) => url)?.url,
    heldIds,
  };
}

export async function renderOptions(
  run: BindingRun,
  product: Product,
  destination: PreparedDestination,
): Promise<{ options: Record<string, unknown>; private: string[] }> {
  const options: Record<string, unknown> = {};
  const privateText: string[] = [];
  for (const [key, node] of destination.options) {
    const declared = declaredKeys(destination.plugin!.options).get(key);
    const scope = destinationScope(run, destination, `the destination option \`${key}\``);
    if (hasFlag(declared, "components"))
      options[key] = await renderComponents(run, product, node, scope, declared?.markupTypes);
    else {
      const rendered = await renderTree(node, async (text) => {
        const escapes = hasFlag(declared, "entities") && hasJinja(text.text) && mayRead([text], "each", "results");
        const value = await renderNode(run, product, text, escapes ? { ...scope, escape: asEntities } : scope);
        privateText.push(...privateTextIn(product, text, value));
        return value;
      });
      options[key] = rendered.plain();
    }
  }
  return { options, private: privateText };
}

function attachedFiles(run: BindingRun, product: Product, { entry }: PreparedDestination): StoredFile[] {
  return entry.attach.flatMap(
    (name) => summaryOf(run, run.binding.outputs.find((output) => output.name === name)!, product)?.files ?? [],
  );
}

async function planZip(
  run: BindingRun,
  product: Product,
  destination: PreparedDestination,
): Promise<{ files: StoredFile[]; password: string | undefined; path: string | undefined }> {
  const { zip, at } = destination.entry;
  const path = await pathFor(run, product, destination);
  const files = [...product.files, ...attachedFiles(run, product, destination)];
  const repeated = files.find(
    ({ name }, index) => files.findIndex((other) => other.name.toLowerCase() === name.toLowerCase()) < index,
  );
  if (repeated)
    throw failure("invalid-destination-option", `Two files in the zip would be named ${repeated.name}.`, at);
  if (path && !/(\.zip|\/)$/i.test(path))
    throw failure("invalid-destination-option", "With `zip`, the `path` must end in .zip.", at);
  const password =
    zip!.password &&
    (await renderNode(run, product, zip!.password, destinationScope(run, destination, "`zip.password`")));
  if (password?.trim() === "")
    throw failure(
      "render-failed",
      "`zip.password` is empty, and DRE never sends such a zip unencrypted.",
      zip!.password!.at,
    );
  if (password) run.project.masker.add(password);
  return { files, password, path };
}

/** Fails a row whose zip cannot be made, before any of its deliveries. */
export async function checkZips(run: BindingRun, product: Product): Promise<void> {
  for (const destination of product.prepared.destinations)
    if (destination.plugin && destination.entry.zip) await planZip(run, product, destination);
}

/** Entries that zip the same files in the same way share one archive. */
async function zipFor(run: BindingRun, product: Product, destination: PreparedDestination): Promise<StoredFile> {
  const { zip } = destination.entry;
  const { stem } = product.prepared;
  const { files, password, path } = await planZip(run, product, destination);
  const rowName = () => `${posix.parse(product.files[0]!.name).name}.zip`;
  const name = product.row ? rowName() : path?.endsWith("/") === false ? posix.basename(path) : `${stem}.zip`;
  const identity = JSON.stringify([files.map((file) => file.path), password, zip!.encryption]);
  if (!product.zips.has(identity)) {
    const draftPath = run.scratchPath();
    const sources = files.map((file) => ({ ...file, path: run.pathOf(file) }));
    const modified = new Date(run.plan.templates.facts.now.seconds * 1000);
    await (await import("./zip.js")).writeZip(draftPath, {
      files: sources,
      password,
      encryption: zip!.encryption,
      modified,
      signal: run.host.signal,
    });
    const usual = product.row ? `${stem}/${name}` : name;
    let place = usual;
    for (let copy = 2; existsSync(join(run.dir, place)); copy++) place = withSuffix(usual, `_${copy}`);
    const draft = {
      path: draftPath,
      suffix: "",
      size: statSync(draftPath).size,
      sha256: product.row && (await hashOfFile(draftPath)),
    };
    product.zips.set(identity, publish(run, product, draft, place, "application/zip"));
  }
  return { ...product.zips.get(identity)!, name };
}

export async function parcelsFor(
  run: BindingRun,
  product: Product,
  destination: PreparedDestination,
): Promise<Parcel[]> {
  const { entry, slot, profile, plugin } = destination;
  const path = await pathFor(run, product, destination);
  const rendered = await renderOptions(run, product, destination);
  const ids = parcelIds(run, product, destination);
  const { fileName } = product.prepared.output;
  const common = {
    slot,
    output: product.prepared.output.name ?? null,
    key: product.key,
    profile: profile.name,
    target: profile.target,
    options: rendered.options,
    awaits: product.awaited && { ...product.message!, links: product.awaited },
    rate: entry.rate,
    burst: entry.burst,
    private: [
      ...rendered.private,
      ...(path === undefined || !entry.path ? [] : privateTextIn(product, entry.path, path)),
      ...(fileName ? product.files.flatMap(({ name }) => privateTextIn(product, fileName, name)) : []),
    ],
  };
  const remotePath = ({ name, suffix = "" }: StoredFile) => {
    if (plugin!.files !== "each") return "";
    return path === undefined || path.endsWith("/") ? (path ?? "") + name : withSuffix(path, suffix);
  };
  if (product.message && plugin!.messages) {
    return [
      {
        ...common,
        id: ids[0]!,
        path: "",
        files: attachedFiles(run, product, destination),
        message: { ...product.message, file: product.files[0]! },
      },
    ];
  }
  const files = entry.zip ? [await zipFor(run, product, destination)] : product.files;
  if (!sendsFilesSingly(product, destination)) return [{ ...common, id: ids[0]!, path: remotePath(files[0]!), files }];
  return files.map((file, index) => ({ ...common, id: ids[index]!, path: remotePath(file), files: [file] }));
}
