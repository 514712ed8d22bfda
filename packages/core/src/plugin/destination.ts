import type { Host } from "./host.js";
import type { Schema } from "./schema.js";

/** A place that receives files or messages, chosen by a destination profile's `type`. */
export interface Destination<Fields = unknown, Options = unknown> {
  readonly name: string;
  /** The profile entry's keys beside `type`. */
  readonly fields: Schema<Fields>;
  /** The report entry's keys, other than the engine's: `profile`, `path`, `attach`, `zip`, `hold`, pacing, retries. */
  readonly options: Schema<Options>;
  /** `each`: a delivery a file, with a path. `together`: all of an output's files in one. Absent: files are refused. */
  readonly files?: "each" | "together";
  /** Present when it posts messages itself. Otherwise a message arrives as its `.md` file. */
  readonly messages?: { readonly limit?: number };
  /** Throws when the fields and an entry that sets these options, to any values, cannot make a delivery. Offline. */
  check?(fields: Fields, optionKeys: ReadonlySet<string>): void;
  /**
   * The addresses that a delivery would go to; throws when one is invalid or there are none. A destination that has
   * this honours `onlyRecipients` and `redirectTo`.
   */
  recipients?(fields: Fields, options: Options): Promise<string[]>;
  /** The engine reuses a channel for many deliveries, one at a time, and replaces it after any failure. */
  open(fields: Fields, host: Host): Promise<Channel<Options>>;
}

export interface Channel<Options = unknown> {
  /** Makes one try. A failure says whether it is `retryable` or `unconfirmed`; the engine does the rest. */
  deliver(delivery: Delivery<Options>): Promise<Receipt>;
  close(): Promise<void>;
}

export interface Delivery<Options = unknown> {
  /** The idempotency key: letters and digits, the same on every try and in `--retry-failed`. */
  readonly id: string;
  /** True when an earlier try of this delivery may have left its file behind. */
  readonly repeated: boolean;
  readonly options: Options;
  /** For `files: "each"`: where the one file goes. It always ends in a file name. */
  readonly path: string;
  /** The output's files or, with a message, the attached ones. */
  readonly files: readonly DeliveryFile[];
  readonly message?: Message | undefined;
  /** On a retry: the recipients still to be reached. */
  readonly onlyRecipients?: readonly string[] | undefined;
  /** A test send: goes to this address alone, and names the true recipients. */
  readonly redirectTo?: string | undefined;
}

export interface DeliveryFile {
  /** Absolute. The file is never changed or removed. */
  readonly path: string;
  readonly name: string;
  readonly size: number;
  readonly mediaType: string;
}

export interface Message {
  /** One line of plain text. */
  readonly title: string;
  /** The portable Markdown subset, in which data is backslash-escaped. */
  readonly text: string;
  /** The whole message as a `.md` file. */
  readonly file: DeliveryFile;
}

export interface Receipt {
  /** Where it landed. Never holds a credential. */
  readonly location: string;
  /** A signed download link. The engine masks it like a secret. */
  readonly url?: string | undefined;
  /** Those who did not get it when others did. The delivery then counts as failed, and a retry goes to them alone. */
  readonly refused?: readonly { readonly address: string; readonly reason: string }[] | undefined;
}

/** An entry of a `components` option once rendered. The entry's keys other than `with` come along unchanged. */
export interface RenderedComponent {
  /** The component's file name. Absent for an inline block. */
  readonly component?: string | undefined;
  readonly blocks: readonly Record<string, unknown>[];
}
