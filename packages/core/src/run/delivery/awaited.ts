// At a release: puts the links to the files that have just gone into a message that was held with them.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { markdownOf } from "../../builtin/message.js";
import { relativePosix } from "../../config/files.js";
import { escapeMarkdown } from "../../config/secrets.js";
import type { Parcel } from "../../records/held.js";
import type { Link } from "../../records/links.js";

/** Undefined while a linked file has not gone. The message's own file is written anew in `dir`. */
export function withLinks(
  parcel: Parcel,
  linkOf: (id: string) => Link | undefined,
  { dir, runsDir }: { readonly dir: string; readonly runsDir: string },
): Parcel | undefined {
  if (!parcel.awaits) return parcel;
  let { title, text } = parcel.awaits;
  for (const { standIn, field, ids } of parcel.awaits.links) {
    const links = ids.map(linkOf);
    if (links.includes(undefined)) return undefined;
    const value = links.find((link) => link![field] !== undefined)?.[field] ?? "";
    title = title.replaceAll(standIn, () => value);
    text = text.replaceAll(escapeMarkdown(standIn), () => escapeMarkdown(value));
  }
  const [path, content] = [join(dir, `${parcel.id}.md`), markdownOf({ title, text })];
  writeFileSync(path, content);
  const held = parcel.message?.file ?? parcel.files[0]!;
  const file = { ...held, path: relativePosix(runsDir, path), size: content.length, sha256: undefined };
  return parcel.message ? { ...parcel, message: { title, text, file } } : { ...parcel, files: [file] };
}
