import { connectionFailure, DreError, isDreError } from "@dre/core/plugin";
import type { SMTPConnectionCallback } from "nodemailer/lib/smtp-connection";

export type SmtpError = NonNullable<Parameters<SMTPConnectionCallback>[0]>;

const NOT_SIGNED_IN = 530;
const TOO_LARGE = 552;

/** One of nodemailer's errors as DRE's. A reply in the 400s means "later", and one in the 500s "never". */
export function smtpFailure(server: string, cause: unknown): DreError {
  if (isDreError(cause)) return cause;
  const error = cause as SmtpError;
  if (!error.responseCode) return lostConnection(server, error);
  const { what, hint, kind = "delivery" } = refusalOf(error);
  return new DreError(`The mail server ${server} refused ${what}: ${error.response}`, {
    kind,
    hint,
    retryable: error.responseCode < 500,
  });
}

function refusalOf({ code, responseCode, rejected }: SmtpError): { what: string; hint: string; kind?: "auth" } {
  if (code === "EAUTH" || responseCode === NOT_SIGNED_IN) {
    return {
      what: "the sign-in",
      kind: "auth",
      hint: "Check `username` and `password`. Microsoft 365 and Google may demand `oauth`.",
    };
  }
  if (code === "ETLS")
    return { what: "STARTTLS", hint: "Use `tls: implicit` on port 465 or, for a trusted relay, `tls: none`." };
  if (rejected)
    return {
      what: `every recipient (${rejected.join(", ")})`,
      hint: "Check the addresses, and that this login may send to them.",
    };
  if (responseCode === TOO_LARGE)
    return { what: "the email", hint: "Set `zip`, or send a link: encoding adds a third to a file's size." };
  return { what: "the email", hint: "Check that this login may send as `from`." };
}

function lostConnection(server: string, { code, originalCode, message }: SmtpError): DreError {
  const tlsFailure = (hint: string) =>
    new DreError(`TLS with the mail server ${server} failed: ${message.trim()}.`, { kind: "connection", hint });
  if (/certificate/i.test(message)) {
    return tlsFailure("Name its authority's file in NODE_EXTRA_CA_CERTS, or set `tls_accept_invalid_certs: true`.");
  }
  if (/wrong version|packet length/i.test(message))
    return tlsFailure("Check that `tls` suits the port: `implicit` for 465, else `starttls`.");
  // nodemailer puts codes of its own in place of the socket's.
  const systemCode = originalCode ?? (code === "ECONNECTION" || code === "ETLS" ? "ECONNRESET" : code);
  return connectionFailure(`the mail server ${server}`, Object.assign(new Error(message), { code: systemCode }));
}
