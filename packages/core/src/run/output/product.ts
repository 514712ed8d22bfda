import type { DreError } from "../../errors/error.js";
import type { AwaitedLink } from "../../records/held.js";
import type { StoredFile } from "../../records/journal.js";
import type { Link } from "../../records/links.js";
import type { DeliveryRecord, ForEachResult, OutputResult } from "../../records/run-results.js";
import type { StoredResult } from "../../records/stored-result.js";
import type { RowValue } from "../../template/values.js";
import type { PreparedDestination, PreparedOutput } from "../job.js";

/** What `outputs.<name>` and `attach` see of a product. */
export interface Summary extends Link {
  readonly status: OutputResult["status"];
  readonly files: readonly StoredFile[];
  readonly error?: DreError | undefined;
  /** Its deliveries that wait for a release. */
  readonly heldIds?: readonly string[] | undefined;
}

/** An output's files or message, or for a per-row output one row's. It is filled in as the stages pass. */
export class Product implements Summary {
  skipped = false;
  when: boolean | undefined;
  reason: "no_data" | "attachment_failed" | undefined;
  noData: string[] = [];
  dropped: string[] = [];
  files: readonly StoredFile[] = [];
  message: { title: string; text: string } | undefined;
  /** The links in the message that only a release can fill in. */
  awaited: readonly AwaitedLink[] | undefined;
  error: DreError | undefined;
  /** Why nothing was sent, when that is on purpose. */
  note: string | null = null;
  /** Made in this run. On a retry, those that an earlier run settled count only toward `statuses`. */
  readonly deliveries: DeliveryRecord[] = [];
  readonly statuses = new Set<DeliveryRecord["status"]>();
  readonly deliveredTo = new Map<StoredFile, string>();
  location: string | undefined;
  url: string | undefined;
  heldIds: readonly string[] | undefined;
  /** Each destination's path, rendered once. */
  readonly paths = new Map<PreparedDestination, Promise<string | undefined>>();
  readonly zips = new Map<string, StoredFile>();
  rows: ForEachResult | undefined;

  constructor(
    readonly prepared: PreparedOutput,
    /** By query. For a row, its slices. */
    public results: ReadonlyMap<string, StoredResult>,
    readonly row?: { readonly key: string; readonly each: RowValue },
  ) {}

  get key(): string | null {
    return this.row?.key ?? null;
  }

  get status(): OutputResult["status"] {
    if (this.error) return "failed";
    if (this.skipped) return "skipped";
    return this.statuses.has("held") ? "held" : this.statuses.has("delivered") ? "delivered" : "kept";
  }
}
