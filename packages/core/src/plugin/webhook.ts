// Posting to a URL that is itself the credential.
import * as z from "zod";
import type { Receipt } from "./destination.js";
import { secret } from "./fields.js";
import { type HttpReply, httpFailure } from "./http.js";
import { isLoopback } from "./network.js";

function isSecureUrl(text: string): boolean {
  if (!URL.canParse(text)) return false;
  const { protocol, hostname } = new URL(text);
  return protocol === "https:" || (protocol === "http:" && isLoopback(hostname));
}

const secureUrlMessage = "must be an https:// URL (http:// is accepted for this machine only)";

/** A URL that credentials may be sent to. */
export function secureUrl() {
  return z.string().refine(isSecureUrl, secureUrlMessage);
}

export function secretUrl() {
  return secret().refine(isSecureUrl, secureUrlMessage);
}

/** The receipt for a 2xx reply. Any other is thrown, without the parts of the URL that its body may echo. */
export function webhookReceipt(type: string, url: string, reply: HttpReply, hint: string): Receipt {
  const { host, pathname, search, searchParams } = new URL(url);
  if (reply.ok) return { location: `${type}:${host}` };
  const secrets = [pathname, search, ...pathname.split("/"), ...searchParams.values()].filter(
    ({ length }) => length > 5,
  );
  const reason = secrets.reduce((text, part) => text.replaceAll(part, "***"), reply.text);
  const refusal = { status: reply.status, reason, retryAfter: reply.headers["retry-after"], once: true };
  const redirected = reply.status < 400 ? "Redirects are not followed: use the final URL." : undefined;
  throw httpFailure(`The webhook at ${host}`, refusal, { hint: redirected ?? hint });
}
