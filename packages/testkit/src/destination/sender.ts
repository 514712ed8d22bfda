import { randomUUID } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import {
  type Channel,
  type Delivery,
  type DeliveryFile,
  type Destination,
  type DreError,
  isDreError,
  type Message,
  type Receipt,
} from "@dre/core/plugin";
import { onTestFinished } from "vitest";
import { parseSettings, type TestHost, tempDir, testHost } from "../host.js";

export function fileFixture(name: string, content: string | Uint8Array, mediaType = "text/csv"): DeliveryFile {
  const path = join(tempDir(), "output");
  writeFileSync(path, content);
  return { path, name, size: Buffer.byteLength(content), mediaType };
}

export function messageFixture(title: string, text: string): Message {
  return { title, text, file: fileFixture("message.md", `# ${title}\n\n${text}\n`, "text/markdown") };
}

/** A value as the engine prints it in a message's text. */
export function asMessageData(value: string): string {
  return value.replace(/[\\*_`[\]<]|^-/gm, "\\$&");
}

export function newDeliveryId(): string {
  return randomUUID().replaceAll("-", "");
}

/** Every file below a folder, hidden ones too, by its path with forward slashes. */
export function filesUnder(dir: string): Record<string, Buffer> {
  const names = existsSync(dir) ? readdirSync(dir, { recursive: true, encoding: "utf8" }) : [];
  const files = names.filter((name) => statSync(join(dir, name), { throwIfNoEntry: false })?.isFile());
  return Object.fromEntries(files.map((name) => [name.replaceAll(sep, "/"), readFileSync(join(dir, name))]));
}

/** A delivery with `options` as written in YAML. The path defaults to the first file's name. */
export type DeliveryFixture = Partial<Delivery<object>>;

export interface Sender {
  readonly host: TestHost;
  /** One try, as the engine makes it: on the open channel, which is replaced after a failure. */
  readonly deliver: (delivery: DeliveryFixture) => Promise<Receipt>;
  /** The error of a try that must fail. */
  readonly failure: (delivery: DeliveryFixture) => Promise<DreError>;
}

/** Delivers through a destination for the current test, with `fields` as written in YAML. */
export function testSender<Fields, Options>(
  destination: Destination<Fields, Options>,
  fields: object,
  host: TestHost = testHost(),
): Sender {
  let channel: Channel<Options> | undefined;
  onTestFinished(() => channel?.close());

  async function deliver({ files = [], options = {}, ...rest }: DeliveryFixture): Promise<Receipt> {
    const parsed = await parseSettings(destination.options, options);
    const defaults = { id: newDeliveryId(), repeated: false, path: files[0]?.name ?? "" };
    channel ??= await destination.open(await parseSettings(destination.fields, fields), host);
    try {
      return await channel.deliver({ ...defaults, ...rest, files, options: parsed });
    } catch (error) {
      await channel.close();
      channel = undefined;
      throw error;
    }
  }

  async function failure(delivery: DeliveryFixture): Promise<DreError> {
    const outcome: unknown = await deliver(delivery).catch((error: unknown) => error);
    if (isDreError(outcome)) return outcome;
    throw new Error(outcome instanceof Error ? `Not a DreError: ${outcome.stack}` : "The delivery succeeded.");
  }

  return { host, deliver, failure };
}
