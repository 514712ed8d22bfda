import { domainToASCII } from "node:url";
import { asUnconfirmed, cancellable, type Host, type Receipt, socketError } from "@dre/core/plugin";
import MailComposer from "nodemailer/lib/mail-composer";
import SMTPConnection, { type SMTPConnectionAuth } from "nodemailer/lib/smtp-connection";
import XOAuth2 from "nodemailer/lib/xoauth2";
import { type SmtpError, smtpFailure } from "./failures.js";
import type { Mail } from "./mail.js";
import { accessToken } from "./oauth.js";
import type { EmailFields } from "./settings.js";

const defaultPorts = { starttls: 587, implicit: 465, none: 25 };
const LONGEST_WAIT_MS = 2 ** 31 - 1;

/** One signed-in SMTP connection, for any number of emails in turn. */
export class SmtpSession {
  private readonly connection: SMTPConnection;
  private readonly server: string;
  /** Fails the step in progress. nodemailer reports a lost connection as an event. */
  private fail: (error: Error) => void = () => {};

  private constructor(fields: EmailFields) {
    const { host, tls, port = defaultPorts[tls] } = fields;
    this.server = `${host}:${port}`;
    this.connection = new SMTPConnection({
      host,
      port,
      secure: tls === "implicit",
      requireTLS: tls === "starttls",
      ignoreTLS: tls === "none",
      tls: { rejectUnauthorized: !fields.tls_accept_invalid_certs },
      connectionTimeout: fields.connect_timeout || LONGEST_WAIT_MS,
      greetingTimeout: fields.connect_timeout || LONGEST_WAIT_MS,
      socketTimeout: fields.timeout || LONGEST_WAIT_MS,
      socketCloseTimeout: 0,
    });
    this.connection.on("error", (error: Error) => this.fail(error));
    this.connection.on("end", () => setImmediate(() => this.fail(socketError("ECONNRESET", "the server closed it"))));
  }

  static async open(fields: EmailFields, host: Host): Promise<SmtpSession> {
    const credentials = await credentialsOf(fields, host);
    const session = new SmtpSession(fields);
    const { connection } = session;
    try {
      await session.step(host.signal, (done) => connection.connect(done));
      if (credentials) await session.step(host.signal, (done) => connection.login(credentials, done));
      return session;
    } catch (cause) {
      connection.close();
      throw smtpFailure(session.server, cause);
    }
  }

  get closed(): boolean {
    return this.connection.destroyed;
  }

  async send({ from, recipients, content }: Mail, signal: AbortSignal): Promise<Receipt> {
    const source = new MailComposer(content).compile().createReadStream();
    const byEnvelopeForm = new Map(recipients.map((address) => [envelopeForm(address), address]));
    const envelope = { from: envelopeForm(from), to: [...byEnvelopeForm.keys()] };
    try {
      const { rejectedErrors = [] } = await this.step<{ rejectedErrors?: SmtpError[] | undefined }>(signal, (done) =>
        this.connection.send(envelope, source, done),
      );
      const refused = rejectedErrors.map(({ recipient = "", response = "" }) => ({
        address: byEnvelopeForm.get(recipient) ?? recipient,
        reason: response,
      }));
      return { location: `email:${content.messageId}`, ...(refused.length > 0 && { refused }) };
    } catch (cause) {
      this.connection.close();
      const failure = smtpFailure(this.server, cause);
      // The server accepts an email only at its end. Once that has left, silence may mean yes.
      throw source.readableEnded && !(cause as SmtpError).responseCode ? asUnconfirmed(failure) : failure;
    }
  }

  /** Says goodbye, without waiting for a server that may have stalled. */
  close(): void {
    this.connection.quit();
    this.connection.close();
  }

  private step<T>(signal: AbortSignal, start: (done: (error?: Error | null, result?: T) => void) => void): Promise<T> {
    const work = () =>
      new Promise<T>((resolve, reject) => {
        this.fail = reject;
        start((error, result) => (error ? reject(error) : resolve(result as T)));
      });
    return cancellable(signal, work);
  }
}

const envelopeForm = (address: string) => address.replace(/[^@]*$/, (domain) => domainToASCII(domain) || domain);

async function credentialsOf(fields: EmailFields, host: Host): Promise<SMTPConnectionAuth | undefined> {
  const { username: user = fields.from.address, password, oauth } = fields;
  if (!oauth) return password ? { user, pass: password } : undefined;
  return { type: "OAUTH2", user, oauth2: new XOAuth2({ user, accessToken: await accessToken(fields, host) }) };
}
