import { type Host, HttpClient, renewingToken, requestToken } from "@dre/core/plugin";
import type { EmailFields } from "./settings.js";

/** An access token for XOAUTH2, shared by the run's connections. */
export async function accessToken(fields: EmailFields, host: Host): Promise<string> {
  const { token_url: url, ...client } = fields.oauth!;
  const obtain = async () => {
    const http = new HttpClient("the OAuth server", fields, host.signal);
    const form = { grant_type: client.refresh_token ? "refresh_token" : "client_credentials", ...client };
    const hint = "Check `oauth`: the client's ID and secret, the scope, and whether the refresh token has expired.";
    return requestToken(http, { url, form, hint }).finally(() => http.close());
  };
  const token = await host.shared(`email: token of ${JSON.stringify(fields.oauth)}`, async () => renewingToken(obtain));
  return token();
}
