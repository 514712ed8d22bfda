import { type HttpClient, httpFailure, jsonObject } from "./http.js";

const RENEWAL_MARGIN_MS = 5 * 60_000;

export interface AccessToken {
  readonly value: string;
  /** Milliseconds since 1970. */
  readonly expiresAt: number;
  readonly refreshToken?: string | undefined;
}

export interface TokenRequest {
  readonly url: string;
  /** Entries without a value are left out. */
  readonly form: Readonly<Record<string, string | undefined>>;
  readonly headers?: Readonly<Record<string, string>>;
  /** What to do when the server refuses. */
  readonly hint: string;
}

interface TokenReply {
  access_token: string;
  id_token: string;
  refresh_token: string;
  expires_in: number | string;
  error: string;
  error_description: string;
}

/** Calls an OAuth 2 token endpoint. */
export async function requestToken(http: HttpClient, { url, form, headers, hint }: TokenRequest): Promise<AccessToken> {
  const entries = Object.entries(form).filter((entry): entry is [string, string] => entry[1] !== undefined);
  const reply = await http.send({
    url,
    headers: { "content-type": "application/x-www-form-urlencoded", accept: "application/json", ...headers },
    body: new URLSearchParams(entries).toString(),
  });
  const answer = jsonObject<TokenReply>(reply.text);
  const value = answer.access_token ?? answer.id_token;
  if (reply.ok && value) {
    const expiresAt = Date.now() + Number(answer.expires_in ?? 3600) * 1000;
    return { value, expiresAt, refreshToken: answer.refresh_token };
  }
  const reason = [answer.error, answer.error_description].filter(Boolean).join(": ") || "no token";
  const refusal = { status: reply.status, reason, retryAfter: reply.headers["retry-after"] };
  throw httpFailure(`The sign-in at ${new URL(url).host}`, refusal, { kind: "auth", hint });
}

/** True while a token has long enough left to start a request with. */
export function isFresh(token: AccessToken): boolean {
  return token.expiresAt - Date.now() > RENEWAL_MARGIN_MS;
}

/** Hands out one token until it nears its expiry. Callers that arrive during a renewal share it. */
export function renewingToken(obtain: () => Promise<AccessToken>): () => Promise<string> {
  let token: AccessToken | undefined;
  let renewal: Promise<AccessToken> | undefined;
  return async () => {
    if (!token || !isFresh(token)) token = await (renewal ??= obtain().finally(() => (renewal = undefined)));
    return token.value;
  };
}
