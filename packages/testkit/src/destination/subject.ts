import { randomBytes } from "node:crypto";
import { type Destination, type Host, isTemporaryName } from "@dre/core/plugin";
import { testHost } from "../host.js";
import type { FaultProxy } from "../servers/proxy.js";
import { type DeliveryFixture, fileFixture, messageFixture, newDeliveryId, testSender } from "./sender.js";

/** The far end of one test: a place that starts empty, read without the plugin's help. */
export interface Receiver {
  /** The profile entry, as written in YAML. */
  readonly fields: object;
  /** Options that every delivery needs. */
  readonly options?: object;
  readonly host?: Partial<Host>;
  /** Goes before each path, such as `s3://bucket/test-1/`. */
  readonly folder?: string;
  /** What has arrived, temporary files too, by path below `folder` or by name. Needed when it takes files. */
  files?(): Record<string, Buffer> | Promise<Record<string, Buffer>>;
  /** Each post as the service got it, title included. Needed when it takes messages. */
  messages?(): string[] | Promise<string[]>;
  /** For `network` and `throttling`: the proxy that `fields` lead through. */
  readonly proxy?: FaultProxy;
  /** For `credentials`: replacements for `fields` that the server refuses. Each holds the text `wrong-secret`. */
  readonly wrongCredentials?: object;
}

export interface DestinationHarness {
  /** Called in each test. */
  receiver(): Receiver | Promise<Receiver>;
  /** The faults to inject. `throttling` is for plain HTTP. */
  readonly faults?: readonly ("network" | "credentials" | "throttling")[];
  /** False when the server cannot check and take a name in one step, so that racing runs may both win. */
  readonly exclusiveCreate?: boolean;
}

export const MEGABYTE = 1024 * 1024;

/** A destination with a fresh receiver, and shorthands for what the suite does with them. */
export async function subjectFor(destination: Destination, harness: DestinationHarness) {
  const receiver = await harness.receiver();
  const sender = (fields: object = {}) =>
    testSender(destination, { ...receiver.fields, ...fields }, testHost(receiver.host));
  const base = (options?: object) => ({ id: newDeliveryId(), options: { ...receiver.options, ...options } });
  const file = (path: string, content: string | Uint8Array, options?: object): DeliveryFixture => ({
    ...base(options),
    path: (receiver.folder ?? "") + path,
    files: [fileFixture(path.split("/").at(-1)!, content)],
  });
  const message = (title: string, text: string): DeliveryFixture => ({
    ...base(),
    message: messageFixture(title, text),
  });
  const files = async () => receiver.files!();
  return {
    receiver,
    sender,
    file,
    message,
    files,
    /** What has arrived as text, for small files. */
    texts: async () => Object.fromEntries(Object.entries(await files()).map(([name, bytes]) => [name, String(bytes)])),
    /** A small delivery of whichever kind the destination takes. */
    sample: (name = "a") => (destination.messages ? message("Stock", name) : file(`${name}.csv`, name)),
    /** How many of those have arrived under a final name. */
    arrived: async () =>
      destination.messages
        ? (await receiver.messages!()).length
        : Object.keys(await files()).filter((name) => !isTemporaryName(name)).length,
  };
}

export type Subject = Awaited<ReturnType<typeof subjectFor>>;

/** Every byte value, and both kinds of line end, so that any conversion in transit shows. */
export function binaryContent(size: number): Buffer {
  return Buffer.concat([Buffer.from("a\nb\r\n.\r\n"), randomBytes(size)]);
}
