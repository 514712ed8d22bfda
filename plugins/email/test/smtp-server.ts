import { createCertificate, listen, tempDir } from "@dre/testkit";
import { simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";
import { onTestFinished } from "vitest";

export const refusal = (responseCode: number, message: string) => Object.assign(new Error(message), { responseCode });

/** A mail server that demands STARTTLS and a login, and refuses the mailboxes `gone` and `busy`. */
export async function startSmtp(settings = {}) {
  const { key, cert, certPath } = createCertificate(tempDir());
  const mails: Array<Awaited<ReturnType<typeof simpleParser>> & { recipients: string[]; user: string }> = [];
  const server = new SMTPServer({
    key,
    cert,
    disableReverseLookup: true,
    closeTimeout: 1,
    authMethods: ["PLAIN", "LOGIN", "XOAUTH2"],
    onAuth({ username, password, accessToken }, _session, done) {
      if (password === "right" || accessToken === "granted") done(null, { user: username });
      else done(refusal(535, "Authentication failed"));
    },
    onRcptTo({ address }, _session, done) {
      done({ gone: refusal(550, "No such user"), busy: refusal(450, "Try later") }[address.split("@")[0]]);
    },
    onData(stream, { envelope, user }, done) {
      simpleParser(stream).then((mail) => {
        mails.push({ ...mail, user, recipients: envelope.rcptTo.map(({ address }) => address) });
        done();
      }, done);
    },
    ...settings,
  });
  server.on("error", () => {});
  const port = await listen(server.server);
  onTestFinished(() => server.close());
  const login = { username: "reports", password: "right" };
  const fields = {
    host: "127.0.0.1",
    port,
    ...login,
    tls_accept_invalid_certs: true,
    from: "Ops Desk <ops@example.org>",
    to: "cfo@example.org",
  };
  return { port, mails, fields, certPath };
}
