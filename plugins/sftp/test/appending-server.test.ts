// Managed transfer gateways differ from OpenSSH in ways that ssh2's own server can imitate.
import { randomBytes } from "node:crypto";
import { fileFixture, listen, testSender } from "@dre/testkit";
import ssh2 from "ssh2";
import { expect, onTestFinished, test } from "vitest";
import { sftp } from "../src/index.js";

test("signs in at a password prompt, and writes in order to a server that ignores offsets", async () => {
  const appended: Buffer[] = [];
  const hostKey = ssh2.utils.generateKeyPairSync("ecdsa", { bits: 256 }).private;
  const server = new ssh2.Server({ hostKeys: [hostKey], ident: "Gateway_1" }, (client) => {
    client.on("error", () => {});
    client.on("authentication", (context) => {
      if (context.method !== "keyboard-interactive") return context.reject(["keyboard-interactive"]);
      context.prompt([{ prompt: "Password:", echo: false }], ([answer]) =>
        answer === "pw" ? context.accept() : context.reject(),
      );
    });
    client.on("session", (accept) =>
      accept().on("sftp", (start) => {
        const channel = start();
        channel.on("OPEN", (id) => channel.handle(id, Buffer.from("1")));
        channel.on("WRITE", (_id, _handle, _offset, data) => appended.push(Buffer.from(data)));
        for (const request of ["WRITE", "CLOSE", "RENAME"]) channel.on(request, (id) => channel.status(id, 0));
      }),
    );
  });
  const port = await listen(server._srv);
  onTestFinished(() => void server.close());

  const content = randomBytes(5 << 20);
  const fields = { host: "127.0.0.1", port, username: "u", password: "pw", accept_unknown_host: true };
  await testSender(sftp, fields).deliver({ files: [fileFixture("a.csv", content)] });
  expect(Buffer.concat(appended).equals(content)).toBe(true);
});
