import { setTimeout as sleep } from "node:timers/promises";
import type { Destination } from "@dre/core/plugin";
import { expect, test } from "vitest";
import { binaryContent, type DestinationHarness, MEGABYTE, type Subject } from "./subject.js";

type Start = () => Promise<Subject>;

const impatient = { connect_timeout: "300ms", timeout: "300ms" };

export function testFaults(
  destination: Destination,
  placesFiles: boolean,
  faults: NonNullable<DestinationHarness["faults"]>,
  start: Start,
): void {
  if (faults.includes("credentials")) {
    test("a refused credential fails at once, names the fix and shows no secret", async () => {
      const { sender, sample, receiver, arrived } = await start();
      const { failure, host } = sender(receiver.wrongCredentials);
      const { message, details } = await failure(sample());
      expect(details).toMatchObject({ kind: "auth", hint: expect.any(String) });
      expect(details.retryable || details.unconfirmed).toBeFalsy();
      expect(JSON.stringify([message, details, host.logs])).not.toContain("wrong-secret");
      expect(await arrived()).toBe(0);
    });
  }

  if (faults.includes("throttling")) {
    test("429 is tried again after the server's Retry-After, and only by the engine", async () => {
      const { sender, sample, receiver, arrived } = await start();
      const [{ failure, deliver }, delivery] = [sender(), sample()];
      receiver.proxy!.throttleOnce(7);
      expect((await failure(delivery)).details).toMatchObject({ retryable: true, retryAfterMs: 7000 });
      expect(await arrived()).toBe(0);
      await deliver({ ...delivery, repeated: true });
      expect(await arrived()).toBe(1);
    });
  }

  if (faults.includes("network")) testConnections(placesFiles, start);
  if (faults.includes("network") && destination.files) testUploads(placesFiles, start);
}

function testConnections(placesFiles: boolean, start: Start): void {
  test("deliveries share a connection, and open another once the server has closed it", async () => {
    const { sender, sample, receiver, arrived } = await start();
    const { deliver } = sender();
    for (let row = 0; row < 10; row++) await deliver(sample(`row${row}`));
    expect(receiver.proxy!.connections).toBeLessThanOrEqual(2);
    receiver.proxy!.cut();
    await sleep(200);
    await deliver(sample("late"));
    expect(await arrived()).toBe(11);
  });

  test("a refused connection can be tried again", async () => {
    const { sender, sample, receiver } = await start();
    receiver.proxy!.refuse();
    const { details } = await sender().failure(sample());
    expect(details).toMatchObject({ kind: "connection", retryable: true, hint: expect.any(String) });
    expect(details.unconfirmed).toBeFalsy();
  });

  test("a server that never answers times out", async () => {
    const { sender, sample, receiver } = await start();
    receiver.proxy!.stall();
    const { details } = await sender(impatient).failure(sample());
    expect(details.kind).toBe("connection");
    expect(details.retryable || details.unconfirmed).toBe(true);
  });

  test("a lost reply never ends in a second copy", async () => {
    const { sender, sample, file, receiver, arrived } = await start();
    const { failure, deliver } = sender();
    const delivery = placesFiles ? file("a.csv", "x", { if_exists: "number" }) : sample();
    receiver.proxy!.loseReplyOnce(async () => (await arrived()) > 0);
    const { message, details } = await failure(delivery);
    expect(details.retryable ? placesFiles && details.unsettled : details.unconfirmed, message).toBe(true);
    if (placesFiles) expect((await deliver({ ...delivery, repeated: true })).location).toMatch(/a\.csv$/);
    expect(await arrived()).toBe(1);
    if (placesFiles) expect(Object.keys(await receiver.files!())).toEqual(["a.csv"]);
  });
}

function testUploads(placesFiles: boolean, start: Start): void {
  const content = binaryContent(9 * MEGABYTE);

  test("a connection cut during an upload delivers nothing, and another try delivers the file once", async () => {
    const { sender, file, files, receiver } = await start();
    const [{ failure, deliver }, delivery] = [sender(), file("a.csv", content)];
    receiver.proxy!.after(MEGABYTE, () => receiver.proxy!.cut());
    const { details } = await failure(delivery);
    expect(placesFiles ? details.retryable && !details.unconfirmed : details.retryable || details.unconfirmed).toBe(
      true,
    );
    expect(Object.keys(await files())).toEqual([]);
    await deliver({ ...delivery, repeated: true });
    const arrived = await files();
    expect(Object.keys(arrived)).toEqual(["a.csv"]);
    expect(arrived["a.csv"]!.equals(content)).toBe(true);
  });

  test("an upload that stalls times out, and nothing gets the final name", async () => {
    const { sender, file, files, receiver } = await start();
    receiver.proxy!.after(MEGABYTE, () => receiver.proxy!.stall());
    const { details } = await sender({ timeout: "1s" }).failure(file("a.csv", content));
    expect(details.kind).toBe("connection");
    expect(Object.keys(await files())).not.toContain("a.csv");
  });

  test("cancelling stops an upload and leaves nothing", async () => {
    const { sender, file, files, receiver } = await start();
    const { failure, host } = sender();
    receiver.proxy!.after(MEGABYTE / 2, () => host.abort());
    receiver.proxy!.limitUploads(8 * MEGABYTE);
    expect((await failure(file("a.csv", content))).details.kind).toBe("cancelled");
    expect(Object.keys(await files())).toEqual([]);
  });
}
