// An entry's sign-in, as the SDK's options.
import { createPrivateKey } from "node:crypto";
import { readFile } from "node:fs/promises";
import { DreError, type Host, HttpClient, renewingToken, requestToken } from "@dre/core/plugin";
import { type Fields, hasKey } from "./fields.js";

const keepsTokensByDefault = process.platform === "darwin" || process.platform === "win32";

/** True when signing in may wait for a person, and so for longer than `connect_timeout`. */
export const waitsForPerson = ({ authenticator }: Fields) =>
  authenticator === "externalbrowser" || authenticator === "username_password_mfa";

export async function signInOptions(fields: Fields, host: Host): Promise<object> {
  const { authenticator, password, token } = fields;
  if (hasKey(fields)) return { authenticator: "SNOWFLAKE_JWT", privateKey: await privateKeyOf(fields) };
  switch (authenticator) {
    case "oauth":
      return { authenticator, token: fields.oauth_client_id ? await exchangeRefreshToken(fields, host) : token };
    case "jwt":
      return { authenticator: "OAUTH", token };
    case "programmatic_access_token":
      return { authenticator, token };
    case "workload_identity":
      return {
        authenticator,
        token,
        workloadIdentityProvider: fields.workload_identity_provider,
        workloadIdentityAzureEntraIdResource: fields.workload_identity_entra_resource,
      };
    case "username_password_mfa": {
      const keepsToken = fields.client_request_mfa_token ?? keepsTokensByDefault;
      if (!keepsToken && !host.interactive) throw nobodyToSignIn();
      // The SDK sets up its token store only for the second option.
      return { authenticator, password, clientRequestMFAToken: keepsToken, clientStoreTemporaryCredential: keepsToken };
    }
    case "externalbrowser":
      return browserOptions(fields, host);
    default:
      return { authenticator, password };
  }
}

function nobodyToSignIn(): DreError {
  return new DreError("This `authenticator` needs a person, and nobody is at the terminal.", {
    kind: "auth",
    hint: "For unattended runs, use a key pair, `programmatic_access_token`, `oauth` or `workload_identity`.",
  });
}

function browserOptions(
  { client_store_temporary_credential: keepsToken = keepsTokensByDefault }: Fields,
  host: Host,
): object {
  if (!keepsToken && !host.interactive) throw nobodyToSignIn();
  // The SDK calls this only when it has no token kept from an earlier sign-in.
  const showAddress = (url: string) => {
    if (!host.interactive) throw nobodyToSignIn();
    host.log("info", `To sign in to Snowflake, open ${url}`);
  };
  const opensBrowser = host.interactive && host.env.DRE_NO_BROWSER !== "1";
  return {
    authenticator: "EXTERNALBROWSER",
    clientStoreTemporaryCredential: keepsToken,
    openExternalBrowserCallback: opensBrowser ? undefined : showAddress,
  };
}

/** The SDK takes only unencrypted PKCS#8 PEM. */
async function privateKeyOf({
  private_key,
  private_key_path,
  private_key_passphrase: passphrase,
}: Fields): Promise<string> {
  const text = private_key ?? (await readFile(private_key_path!, "utf8"));
  try {
    const key = text.includes("-----BEGIN")
      ? createPrivateKey({ key: text.replaceAll("\\n", "\n").trim(), passphrase: passphrase ?? "" })
      : createPrivateKey({ key: Buffer.from(text, "base64"), format: "der", type: "pkcs8", passphrase });
    return key.export({ format: "pem", type: "pkcs8" }).toString();
  } catch (cause) {
    throw new DreError("The private key cannot be read.", {
      kind: "auth",
      hint: "Give it as PEM or base64 DER. If it is encrypted, check `private_key_passphrase`.",
      cause,
    });
  }
}

async function exchangeRefreshToken(fields: Fields, host: Host): Promise<string> {
  const { origin, oauth_client_id: id, oauth_client_secret: secret, token } = fields;
  const obtain = () => {
    const http = new HttpClient("the Snowflake sign-in", fields, host.signal);
    return requestToken(http, {
      url: `${origin}/oauth/token-request`,
      form: { grant_type: "refresh_token", refresh_token: token },
      headers: { authorization: `Basic ${Buffer.from(`${id}:${secret}`).toString("base64")}` },
      hint: "Check `oauth_client_id`, `oauth_client_secret`, and that `token` is a current refresh token.",
    }).finally(() => http.close());
  };
  const current = await host.shared(`snowflake: ${JSON.stringify([origin, id, secret, token])}`, async () =>
    renewingToken(obtain),
  );
  return current();
}
