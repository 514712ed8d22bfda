// `outputs.<name>.location` and `.url`. Nothing goes out with a link to a file that has not arrived.
import { dataText, MarkedText, Undefined, type Value } from "@dre/jinja";
import { failure } from "../../errors/diagnostics.js";
import type { AwaitedLink } from "../../records/held.js";
import type { Link } from "../../records/links.js";
import { SUPERSEDED } from "../leftovers.js";
import type { Summary } from "./product.js";

/** Repetitive, so that it is still recognised after a template has cut, encoded or recased it. */
const UNKNOWN = "notyetknown";
const ALTERED = new RegExp(UNKNOWN.repeat(2), "i");

function waitForRelease(): never {
  throw failure(
    "delivery-failed",
    "It was not sent, because it builds on the link to a file that is held.",
    undefined,
    "Release the file, then run --retry-failed. A link that a message's text prints as it is needs no retry.",
  );
}

/** A message prints a stand-in for each link to a held file, and is held too. The release fills the links in. */
export class StandIns {
  readonly printed = new Set<AwaitedLink>();
  private readonly offered = new Map<string, AwaitedLink>();

  offer(link: AwaitedLink): Value {
    const token = `${UNKNOWN.repeat(8)}${this.offered.size}`;
    this.offered.set(token, link);
    return new MarkedText(token, false, [{ start: 0, end: token.length }]);
  }

  /** Given each piece of data that is printed. */
  readonly rewrite = (data: string): string => {
    const link = this.offered.get(data);
    if (link) this.printed.add(link);
    return link?.standIn ?? data;
  };

  /** A release renders nothing, so it could not repeat what a filter did to a link. */
  requireUnaltered(rendered: string): void {
    if (this.offered.size > 0 && ALTERED.test(rendered)) waitForRelease();
  }
}

/** A link that is still to come is undefined: a template may test it or give it a default, but not print it. */
export function linkValue(name: string, field: keyof Link, summary: Summary | undefined, standIns?: StandIns): Value {
  const known = summary?.[field];
  if (known !== undefined) return dataText(known);
  if (summary?.status === "failed") {
    return new Undefined(() => {
      if (summary.error?.details.code === SUPERSEDED)
        throw failure(SUPERSEDED, `It was not sent, because it links to ${name}, which a newer run has delivered.`);
      throw failure(
        "delivery-failed",
        `It was not sent, because it links to ${name}, which was not delivered.`,
        undefined,
        "--retry-failed sends it after the file.",
      );
    });
  }
  if (!summary?.heldIds?.length) return null;
  const link = { standIn: `‹the ${field} of ${name}, once released›`, field, ids: summary.heldIds };
  return standIns?.offer(link) ?? new Undefined(waitForRelease);
}
