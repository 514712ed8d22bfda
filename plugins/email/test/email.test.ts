import {
  asMessageData,
  describeDestination,
  describeNeeding,
  FaultProxy,
  fileFixture,
  messageFixture,
  mockHttp,
  openssl,
  parseSettings,
  testHost,
  testSender,
} from "@dre/testkit";
import { describe, expect, test } from "vitest";
import { email } from "../src/index.js";
import { refusal, startSmtp } from "./smtp-server.js";

const report = (options = {}) => ({ options, files: [fileFixture("stock.csv", "a\nb\n")] });

async function setUp(own = {}, settings = {}) {
  const { fields, mails } = await startSmtp(settings);
  return { mails, ...testSender(email, { ...fields, ...own }) };
}

describeNeeding([openssl], "smtp-server", () => {
  describeDestination(email, {
    faults: ["network", "credentials"],
    async receiver() {
      const { port, fields, mails } = await startSmtp();
      const proxy = await FaultProxy.start(port);
      return {
        proxy,
        fields: { ...fields, port: proxy.port, max_attachment_mb: 30 },
        wrongCredentials: { password: "wrong-secret" },
        files: () =>
          Object.fromEntries(mails.flatMap((mail) => mail.attachments).map((file) => [file.filename, file.content])),
        messages: () => mails.map(({ subject, html }) => `${subject}\n${html}`),
      };
    },
  });

  describe("content", () => {
    test("files get a default subject and body, and the location is the Message-ID", async () => {
      const { deliver, mails } = await setUp();
      const { location } = await deliver({ files: [fileFixture("a.csv", "1"), fileFixture("b.csv", "2")] });
      expect(mails).toMatchObject([
        { subject: "Report: a.csv, b.csv", text: "Attached: a.csv, b.csv", user: "reports" },
      ]);
      expect(location).toBe(`email:${mails[0]!.messageId}`);
    });

    test("options replace the profile's values, and line breaks make no header", async () => {
      const { deliver, mails } = await setUp({ reply_to: "desk@example.org" });
      const injected = "\r\nBcc: spy@example.org";
      await deliver(
        report({
          from: "me@example.org",
          reply_to: "help@example.org",
          subject: `Zoë${injected}`,
          body: "Hi",
          attachment_name: `x${injected}.csv`,
        }),
      );
      expect(mails).toMatchObject([
        {
          subject: "Zoë Bcc: spy@example.org",
          text: "Hi",
          from: { text: "me@example.org" },
          replyTo: { text: "help@example.org" },
          recipients: ["cfo@example.org"],
        },
      ]);
      expect(mails[0]!.attachments[0]!.filename).toBe("x Bcc: spy@example.org.csv");
      expect(mails[0]!.headers.has("bcc")).toBe(false);
    });

    test("a message is HTML with a plain alternative, and its data is text in both", async () => {
      const { deliver, mails } = await setUp();
      const data = '<img src=x> [a](https://x.test) **b** & "c"';
      const text = `**Up** _now_ \`id\`\n${asMessageData(data)}\n\n- [file](https://x.test/?a=1&b="2")\n- [bad](javascript:go())`;
      await deliver({ ...report({ body: "unused" }), message: messageFixture("<b>Title</b>", text) });
      const [mail] = mails;
      expect(mail).toMatchObject({ subject: "<b>Title</b>", attachments: [{ filename: "stock.csv" }] });
      expect(mail!.text).toBe(
        `Up now id\n${data}\n\n- file (https://x.test/?a=1&b=%222%22)\n- bad (javascript:go())\n`,
      );
      expect(mail!.html.replace(/ style="[^"]*"/g, "").replaceAll("\n", "")).toContain(
        "<title>&lt;b&gt;Title&lt;/b&gt;</title></head><body><div><p><strong>Up</strong> <em>now</em> <code>id</code><br>" +
          "&lt;img src=x&gt; [a](https://x.test) **b** &amp; &quot;c&quot;</p>" +
          '<ul><li><a href="https://x.test/?a=1&amp;b=%222%22">file</a></li><li>bad (javascript:go())</li></ul>',
      );
    });
  });

  describe("recipients", () => {
    test("lists split outside quotes, nobody gets two copies, and blind copies stay out of the headers", async () => {
      const { deliver, mails } = await setUp({ cc: "default@example.org", bcc: "audit@example.org" });
      await deliver(
        report({ to: ['"Desk, East" <a@example.org>, b@example.org; c@bücher.example', "b@example.org"], cc: [] }),
      );
      expect(mails[0]!.recipients).toEqual(["a@example.org", "b@example.org", "c@bücher.example", "audit@example.org"]);
      expect(mails[0]!.to.value[0]).toEqual({ name: "Desk, East", address: "a@example.org" });
      expect(JSON.stringify(mails[0]!.headerLines)).not.toMatch(/audit|default/);
    });

    test("one refused recipient of three is reported, and a retry goes to that one alone", async () => {
      const { deliver, mails } = await setUp();
      const { refused } = await deliver(report({ to: "a@example.org, gone@example.org, c@example.org" }));
      expect(refused).toEqual([{ address: "gone@example.org", reason: "550 No such user" }]);
      await deliver({ ...report({ to: "a@example.org, b@example.org" }), onlyRecipients: ["b@example.org"] });
      expect(mails.map(({ recipients }) => recipients)).toEqual([
        ["a@example.org", "c@example.org"],
        ["b@example.org"],
      ]);
    });

    test.each([
      ["gone", false],
      ["busy", true],
    ])("when the only recipient is %s, it can be tried again: %s", async (name, retryable) => {
      const { message, details } = await (await setUp()).failure(report({ to: `${name}@example.org` }));
      expect(message).toContain(`${name}@example.org`);
      expect(details).toMatchObject({ retryable });
    });

    test("a test send goes to one address, and names the true recipients", async () => {
      const { deliver, mails } = await setUp({ bcc: "audit@example.org" });
      await deliver({ ...report(), redirectTo: "me@example.org" });
      await deliver({ message: messageFixture("T", "x"), redirectTo: "me@example.org" });
      expect(mails.map(({ recipients, subject }) => [recipients, subject])).toEqual([
        [["me@example.org"], "[Test] Report: stock.csv"],
        [["me@example.org"], "[Test] T"],
      ]);
      for (const body of [mails[0]!.text, mails[1]!.html])
        expect(body).toContain("to: cfo@example.org; bcc: audit@example.org");
    });
  });

  describe("the connection", () => {
    test.each([
      [451, true],
      [552, false],
    ])("an email that is answered %d can be tried again: %s", async (code, retryable) => {
      const onData = (stream, _session, done) => stream.resume().on("end", () => done(refusal(code, "No")));
      const { details } = await (await setUp({}, { onData })).failure(report());
      expect(details.retryable).toBe(retryable);
      expect(details.unconfirmed).toBeUndefined();
    });

    test("`starttls` fails where it is not offered; `none` and `implicit` work where they fit", async () => {
      const plain = { disabledCommands: ["STARTTLS"], authOptional: true };
      expect((await (await setUp({}, plain)).failure(report())).message).toContain("refused STARTTLS");
      expect((await (await setUp({ tls: "implicit" }, plain)).failure(report())).details.hint).toContain(
        "suits the port",
      );
      const relay = await setUp({ tls: "none", username: undefined, password: undefined }, plain);
      const implicit = await setUp({ tls: "implicit" }, { secure: true });
      for (const { deliver, mails } of [relay, implicit]) {
        await deliver(report());
        expect(mails).toHaveLength(1);
      }
    });

    test("a self-signed certificate is refused by default", async () => {
      const { details } = await (await setUp({ tls_accept_invalid_certs: false })).failure(report());
      expect(details.hint).toContain("tls_accept_invalid_certs");
      expect(details.retryable).toBeFalsy();
    });

    test.each([
      [{ scope: "s" }, "grant_type=client_credentials&client_id=id&client_secret=right&scope=s"],
      [{ refresh_token: "r" }, "grant_type=refresh_token&client_id=id&client_secret=right&refresh_token=r"],
    ])("signs in with XOAUTH2 and %j, fetching one token for the run", async (grant, form) => {
      const tokens = await mockHttp(({ body }) =>
        String(body) === form
          ? { json: { access_token: "granted", expires_in: 3600 } }
          : { status: 401, json: { error: "invalid_client" } },
      );
      const [{ fields, mails }, host] = [await startSmtp(), testHost()];
      const sender = (client_secret: string) =>
        testSender(
          email,
          {
            ...fields,
            username: undefined,
            password: undefined,
            oauth: { token_url: tokens.url, client_id: "id", client_secret, ...grant },
          },
          host,
        );
      await sender("right").deliver(report());
      await sender("right").deliver(report());
      expect(mails.map(({ user }) => user)).toEqual(["ops@example.org", "ops@example.org"]);
      expect(tokens.requests).toHaveLength(1);
      expect(await sender("wrong").failure(report())).toMatchObject({
        message: expect.stringContaining("invalid_client"),
        details: { kind: "auth" },
      });
    });
  });

  test("fails before connecting on no recipients, too much weight, or a name for several files", async () => {
    const { port, fields } = await startSmtp();
    const proxy = await FaultProxy.start(port);
    const { failure } = testSender(email, { ...fields, port: proxy.port, max_attachment_mb: 1 });
    const half = fileFixture("a.csv", Buffer.alloc(512 * 1024 + 1));
    expect((await failure(report({ to: [] }))).message).toContain("no recipients");
    expect((await failure({ files: [half, half] })).message).toContain("1.1 MB, over the limit of 1 MB");
    expect((await failure({ files: [half, half], options: { attachment_name: "x" } })).message).toContain("has 2");
    expect(proxy.connections).toBe(0);
  });
});

test.each([
  "ops",
  "a@b@c.org",
  "a b@c.org",
  "a@c.org\nb@c.org",
  "Ops\r\n <a@c.org>",
  "a@c.org b@c.org",
  "a@c..org",
  "Desk, East <a@c.org>",
  "a@c.org <b@c.org>",
  " ",
  [""],
])("refuses `to: %j`", async (to) => {
  await expect(parseSettings(email.options, { to })).rejects.toThrow(/^to: (has the invalid address|is blank)/);
});

test.each(["from", "reply_to", "to", "cc", "bcc"])("names a profile's invalid `%s` without its value", async (key) => {
  const written = { host: "localhost", from: "a@example.org", [key]: "hunter2" };
  const { message } = await parseSettings(email.fields, written).catch((error) => error);
  expect(message).toContain(`${key}: has an invalid address`);
  expect(message).not.toContain("hunter2");
});

test("warns of a login in plain text off loopback, without connecting", async () => {
  const host = testHost();
  const written = { host: "mail.invalid", tls: "none", from: "a@example.org", username: "u", password: "p" };
  await email.open(await parseSettings(email.fields, written), host);
  expect(host.warnings).toEqual([expect.stringContaining("unencrypted")]);
});
