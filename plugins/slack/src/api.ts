import {
  asUnconfirmed,
  type DeliveryFile,
  DreError,
  type Host,
  HttpClient,
  type HttpReply,
  type HttpRequest,
  httpFailure,
  jsonObject,
} from "@dre/core/plugin";
import { ErrorCode, type FetchFunction, type Logger, LogLevel, type WebAPICallError, WebClient } from "@slack/web-api";
import type { SlackFields } from "./settings.js";

const LONGEST_WAIT_MS = 60_000;

const newToken = "Set `token` to the Bot User OAuth Token on the app's OAuth & Permissions page.";
const invite = "Invite the bot to the channel: /invite @<bot>.";
const hints: Record<string, string> = {
  account_inactive: newToken,
  invalid_auth: newToken,
  not_authed: newToken,
  token_expired: newToken,
  token_revoked: newToken,
  not_in_channel: invite,
  channel_not_found: `Check the channel. If it is private: ${invite}`,
  is_archived: "Unarchive the channel, or choose another.",
  user_not_found: "`user` takes a member ID, such as U012AB3CD.",
  messages_tab_disabled: "Turn on the app's Messages tab: App Home > Show Tabs.",
  invalid_blocks: "Run with --preview, and paste the blocks into Slack's Block Kit Builder.",
};
const busy = new Set(["ratelimited", "rate_limited", "service_unavailable"]);
/** Slack says that the call may have taken effect all the same. */
const undecided = new Set(["fatal_error", "internal_error"]);

interface Refusal {
  readonly error: string;
  readonly needed?: string;
  readonly response_metadata?: { readonly messages?: readonly string[]; readonly retryAfter?: number };
}

/** The `error` that Slack answered with, if that is what a failure is. */
export function slackErrorOf(failure: unknown): string | undefined {
  return ((failure as Error).cause as { data?: Refusal } | undefined)?.data?.error;
}

/** Slack's client, making one try over DRE's HTTP. */
export class SlackApi {
  private readonly http: HttpClient;
  private readonly clients: Record<"reading" | "posting", WebClient>;

  constructor(fields: SlackFields, host: Host) {
    this.http = new HttpClient("Slack", fields, host.signal);
    const debug = (...words: unknown[]) => host.log("debug", `Slack: ${words.join(" ")}`);
    const ignore = () => {};
    const logger: Logger = {
      debug: ignore,
      info: ignore,
      warn: debug,
      error: debug,
      setLevel: ignore,
      setName: ignore,
      getLevel: () => LogLevel.WARN,
    };
    const client = (once: boolean) =>
      new WebClient(fields.token, {
        slackApiUrl: fields.api_url,
        retryConfig: { retries: 0 },
        logger,
        fetch: this.fetcher(once),
      });
    this.clients = { reading: client(false), posting: client(true) };
  }

  /** A call that shows nothing to anyone, and so is safe to repeat. */
  prepare<T>(call: (client: WebClient) => Promise<T>): Promise<T> {
    return call(this.clients.reading).catch((cause: WebAPICallError) => Promise.reject(failureOf(cause, false)));
  }

  post<T>(call: (client: WebClient) => Promise<T>): Promise<T> {
    return call(this.clients.posting).catch((cause: WebAPICallError) => Promise.reject(failureOf(cause, true)));
  }

  /** Streams a file to Slack, where it stays private until it is shared. The SDK's own helper holds it in memory. */
  async upload(file: DeliveryFile): Promise<{ id: string; title: string }> {
    const slot = await this.prepare((client) =>
      client.files.getUploadURLExternal({ filename: file.name, length: file.size }),
    );
    await this.send({ url: slot.upload_url!, headers: { "content-type": "application/octet-stream" }, body: file });
    return { id: slot.file_id!, title: file.name };
  }

  close(): Promise<void> {
    return this.http.close();
  }

  private fetcher(once: boolean): FetchFunction {
    return async (url, { headers, body } = {}) => {
      const reply = await this.send({ url, headers, body: body as string, once });
      const retryAfter = reply.headers["retry-after"];
      return new Response(reply.text, { headers: retryAfter ? { "retry-after": retryAfter } : {} });
    };
  }

  private async send(request: HttpRequest): Promise<HttpReply> {
    const reply = await this.http.send(request);
    if (reply.ok) return reply;
    const reason = jsonObject<Refusal>(reply.text).error;
    const refusal = { status: reply.status, reason, retryAfter: reply.headers["retry-after"], once: request.once };
    const { message, details } = httpFailure("Slack", refusal);
    throw new DreError(message, { ...details, retryAfterMs: capped(details.retryAfterMs) });
  }
}

const capped = (waitMs: number | undefined) => waitMs && Math.min(waitMs, LONGEST_WAIT_MS);

function failureOf(cause: WebAPICallError, posting: boolean): Error {
  if (cause.code !== ErrorCode.PlatformError) return cause.code === ErrorCode.RequestError ? cause.original : cause;
  const { error, needed, response_metadata: { messages = [], retryAfter } = {} }: Refusal = cause.data;
  const hint =
    error === "missing_scope"
      ? `Add the bot scope ${needed} on the app's OAuth & Permissions page, and reinstall the app.`
      : hints[error];
  const failure = new DreError(`Slack refused: ${[error, ...messages].join("; ").slice(0, 1000)}.`, {
    kind: hint === newToken || error === "missing_scope" ? "auth" : "delivery",
    retryable: busy.has(error) || undecided.has(error),
    retryAfterMs: capped(retryAfter && retryAfter * 1000),
    hint,
    cause,
  });
  return posting && undecided.has(error) ? asUnconfirmed(failure) : failure;
}
