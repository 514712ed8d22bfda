// Sends parcels: the one place that opens channels, paces, retries and writes the journal around a send.
import { join, posix } from "node:path";
import { sha256 } from "../../config/files.js";
import { jsonLine } from "../../config/json.js";
import { failure } from "../../errors/diagnostics.js";
import { DreError, isDreError, toDreError } from "../../errors/error.js";
import type { Channel, Delivery, Receipt } from "../../plugin/destination.js";
import type { Host } from "../../plugin/host.js";
import { type RetryPolicy, retrying } from "../../plugin/retrying.js";
import type { Endpoint, Endpoints } from "../../query/endpoints.js";
import type { Parcel } from "../../records/held.js";
import type { Journal, JournalState, StoredFile } from "../../records/journal.js";
import { GRACE_MS, withinGrace } from "../cancellation.js";
import { SUPERSEDED } from "../leftovers.js";
import { parseDestinationOptions } from "./options.js";
import { Pacer } from "./pacing.js";

interface Consignment {
  readonly parcel: Parcel;
  /** The Binding, for pacing and for naming it when another wants the same path. */
  readonly sender: string;
  readonly runsDir: string;
  readonly log: Host["log"];
  readonly journal?: Journal | undefined;
  /** What the first run, and any retry or release since, made of its deliveries. */
  readonly earlier?: JournalState | undefined;
  /** Places that a newer run has delivered to. */
  readonly superseded?: ReadonlySet<string> | undefined;
  readonly rate?: string | undefined;
  readonly redirectTo?: string | undefined;
  /** What the journal says when it fails: a held delivery stays held. */
  readonly onFailure?: "failed" | "held";
}

export interface Sent {
  readonly status: "delivered" | "failed" | "unconfirmed";
  /** False when it failed before anything was sent. */
  readonly tried: boolean;
  readonly attempts: number;
  readonly recipients?: readonly string[] | undefined;
  readonly receipt?: Receipt | undefined;
  readonly error?: DreError | undefined;
}

interface Addressed {
  readonly endpoint: Endpoint<"destination">;
  readonly options: unknown;
  readonly retry: RetryPolicy;
  readonly recipients: readonly string[] | undefined;
}

interface OpenChannel {
  readonly channel: Channel;
  /** The log of whichever delivery is using it. */
  readonly user: { log: Host["log"] };
}

const hashOfAddress = (address: string) => sha256(address.toLowerCase()).slice(0, 16);

class PlaceTaken extends DreError {
  constructor(
    readonly place: string,
    message: string,
  ) {
    super(message, { code: "delivery-failed", hint: "Put the Set, the report or a row's key in the path." });
  }
}

export class Courier {
  private readonly idle = new Map<string, OpenChannel[]>();
  private readonly pacers = new Map<string, Pacer>();
  private readonly placeOwners = new Map<string, { readonly name: string; readonly slot: string }>();

  constructor(
    private readonly endpoints: Endpoints,
    private readonly host: Host,
  ) {}

  /** Checks a parcel's options and recipients, without connecting. */
  async address({ profile, options }: Pick<Parcel, "profile" | "options">): Promise<Addressed> {
    const endpoint = await this.endpoints.get("destination", profile);
    const { value, problems, retry } = await parseDestinationOptions(endpoint.plugin, options, this.host);
    if (problems[0])
      throw failure(
        "invalid-destination-option",
        problems.map(({ message }) => message).join(" "),
        undefined,
        problems[0].hint,
      );
    const recipients = await endpoint.plugin.recipients?.(endpoint.fields, value).catch((error: unknown) => {
      throw toDreError(error, { code: "invalid-destination-option" });
    });
    return { endpoint, options: value, retry, recipients };
  }

  private placeOf({ path }: Parcel, { endpoint: { entry } }: Addressed): string | undefined {
    if (path === "") return undefined;
    const usual = posix.normalize(path.replace(`${this.host.projectDir}/`, ""));
    return sha256(jsonLine([entry.node.plain(), usual])).slice(0, 24);
  }

  /**
   * Two deliveries of one run never share a path, even in a retry, unless they are one Binding's or one row's and the
   * later gets a number. None replaces what a newer run delivered.
   */
  private claim(place: string, { parcel, sender, earlier, superseded }: Consignment, { options }: Addressed): void {
    const { if_exists: ifExists = "overwrite" } = options as { if_exists?: string };
    const replaces = ifExists === "overwrite";
    const owner = { name: `${sender}${parcel.key === null ? "" : `, row ${parcel.key}`}`, slot: parcel.slot };
    const first = this.placeOwners.get(place);
    if (first?.name === owner.name && ifExists === "number") return;
    const rival = first
      ? `${first.name} (${first.slot.split("/")[0]})`
      : replaces && earlier?.isTaken(place, parcel.id) && "another delivery";
    if (rival) throw new PlaceTaken(place, `${parcel.path} is also the path of ${rival} in this run.`);
    this.placeOwners.set(place, owner);
    if (replaces && superseded?.has(place))
      throw failure(
        SUPERSEDED,
        `A newer run has delivered to ${parcel.path}, so this older file does not replace it.`,
        undefined,
        "The newer file stands, so this delivery needs no further retry.",
      );
  }

  /** Never throws: whatever happens is in the result, and in the journal. */
  async send(consignment: Consignment): Promise<Sent> {
    const { parcel, journal, earlier, onFailure = "failed" } = consignment;
    const before = earlier?.outcomes.get(parcel.id);
    const progress = { attempts: 0, mayHaveArrived: false };
    let recipients: readonly string[] | undefined;
    let lostPlace: string | undefined;
    let sent: Sent;
    try {
      const addressed = await this.address(parcel);
      recipients = addressed.recipients?.filter((address) => !before?.reached?.includes(hashOfAddress(address)));
      const place = this.placeOf(parcel, addressed);
      if (place) this.claim(place, consignment, addressed);
      await this.pacerFor(consignment)?.wait(this.host.signal);
      this.host.signal.throwIfAborted();
      await journal?.record({ type: "intent", id: parcel.id, place });
      // With the refused address taken out of the report, nobody is left.
      const receipt =
        before?.reached && recipients?.length === 0
          ? { location: before.location ?? "" }
          : await this.deliver(consignment, addressed, recipients, progress);
      if (receipt.url !== undefined) this.endpoints.masker.add(receipt.url);
      const error = receipt.refused?.length ? refusal(receipt) : undefined;
      sent = {
        status: error ? "failed" : "delivered",
        tried: true,
        attempts: progress.attempts,
        recipients,
        receipt,
        error,
      };
    } catch (thrown) {
      if (thrown instanceof PlaceTaken) lostPlace = thrown.place;
      const error = toDreError(thrown, { code: "delivery-failed" });
      const status = progress.mayHaveArrived || before?.status === "unconfirmed" ? "unconfirmed" : "failed";
      sent = { status, tried: progress.attempts > 0, attempts: progress.attempts, recipients, error };
    }
    const { status, receipt } = sent;
    const isRefused = (address: string) =>
      receipt?.refused?.some((refused) => refused.address.toLowerCase() === address.toLowerCase());
    const reached = status === "failed" &&
      receipt && [
        ...(before?.reached ?? []),
        ...(recipients ?? []).filter((address) => !isRefused(address)).map(hashOfAddress),
      ];
    try {
      const location = receipt && this.endpoints.masker.mask(receipt.location);
      journal?.note({
        type: "outcome",
        id: parcel.id,
        status: status === "failed" ? onFailure : status,
        location,
        reached: reached || undefined,
        lostPlace,
      });
    } catch (error) {
      consignment.log(
        "warn",
        `The outcome of a delivery could not be written to the journal, so a retry will take it as unconfirmed: ${toDreError(error).message}`,
      );
    }
    return sent;
  }

  private pacerFor({ parcel, sender, rate = parcel.rate }: Consignment): Pacer | undefined {
    const key = `${sender}\n${parcel.slot}`;
    if (rate !== undefined && !this.pacers.has(key)) this.pacers.set(key, new Pacer(rate, parcel.burst));
    return this.pacers.get(key);
  }

  private deliver(
    consignment: Consignment,
    addressed: Addressed,
    recipients: readonly string[] | undefined,
    progress: { attempts: number; mayHaveArrived: boolean },
  ): Promise<Receipt> {
    const { parcel, runsDir, earlier, redirectTo, log } = consignment;
    const before = earlier?.outcomes.get(parcel.id);
    const { signal } = this.host;
    const located = ({ path, name, size, mediaType }: StoredFile) => ({
      path: join(runsDir, path),
      name,
      size,
      mediaType,
    });
    const attempt = async (attempts: number): Promise<Receipt> => {
      progress.attempts = attempts;
      const delivery: Delivery = {
        id: parcel.id,
        repeated: progress.mayHaveArrived || before?.status === "unconfirmed",
        options: addressed.options,
        path: parcel.path,
        files: parcel.files.map(located),
        message: parcel.message && { ...parcel.message, file: located(parcel.message.file) },
        onlyRecipients: before?.reached ? recipients : undefined,
        redirectTo,
      };
      const stuck = (): never => {
        throw new DreError("The destination did not stop in time.", { unconfirmed: true });
      };
      return withinGrace(this.onChannel(addressed.endpoint, delivery, log), signal, GRACE_MS, stuck).catch(
        (error: unknown) => {
          progress.mayHaveArrived ||=
            isDreError(error) && Boolean(error.details.unconfirmed || error.details.unsettled);
          throw error;
        },
      );
    };
    return retrying(attempt, { ...addressed.endpoint.fields, ...addressed.retry }, { signal, log });
  }

  private async onChannel(
    { entry, plugin, fields }: Endpoint<"destination">,
    delivery: Delivery,
    log: Host["log"],
  ): Promise<Receipt> {
    const idle = this.idle.get(entry.name) ?? [];
    this.idle.set(entry.name, idle);
    let open = idle.pop();
    if (!open) {
      const user = { log };
      open = {
        user,
        channel: await plugin.open(fields, { ...this.host, log: (level, message) => user.log(level, message) }),
      };
    }
    open.user.log = log;
    try {
      const receipt = await open.channel.deliver(delivery);
      idle.push(open);
      return receipt;
    } catch (error) {
      await open.channel.close().catch(() => {});
      throw error;
    }
  }

  async close(): Promise<void> {
    const channels = [...this.idle.values()].flatMap((idle) => idle.splice(0));
    await withinGrace(
      Promise.allSettled(channels.map(({ channel }) => channel.close())),
      this.host.signal,
      GRACE_MS,
      () => [],
    );
  }
}

function refusal({ refused = [] }: Receipt): DreError {
  const who = refused.map(({ address, reason }) => `${address} (${reason})`).join(", ");
  return failure(
    "delivery-failed",
    `The server refused ${who}. The other recipients received it.`,
    undefined,
    "A retry goes only to those who were refused.",
  );
}
