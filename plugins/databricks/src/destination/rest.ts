// Volumes through the Files API, and workspace files through the import API.
import { readFile } from "node:fs/promises";
import {
  asUnconfirmed,
  type DeliveryFile,
  DreError,
  type Host,
  HttpClient,
  type HttpRequest,
  httpFailure,
  jsonObject,
  sameBytes,
  type Timeouts,
} from "@dre/core/plugin";
import type { SignInFields } from "../sign-in/fields.js";
import { accessToken } from "../sign-in/index.js";
import { workspaceUrl } from "../sign-in/workspace.js";
import type { Area } from "./area.js";
import { withoutMount } from "./paths.js";

const MEGABYTE = 1024 * 1024;
const hints: Record<number, string> = {
  401: "Check that the token or secret is current, and is for this workspace.",
  403: "A Volume needs USE CATALOG, USE SCHEMA and WRITE VOLUME, which a warehouse does not give. A folder needs CAN MANAGE.",
  404: "Check the path: the catalog, schema and volume, or the user's folder, must exist.",
};

export class RestClient {
  readonly http: HttpClient;

  constructor(
    private readonly fields: SignInFields & Timeouts,
    private readonly host: Host,
  ) {
    this.http = new HttpClient("Databricks", fields, host.signal);
  }

  /** Returns false when Databricks answers with the error code `clash`. */
  async call(path: string, request: HttpRequest & { url: string }, clash?: string): Promise<boolean> {
    const headers = { ...request.headers, authorization: `Bearer ${await accessToken(this.fields, this.host)}` };
    const reply = await this.http.send({
      ...request,
      headers,
      url: `${workspaceUrl(this.fields.host)}/api/2.0${request.url}`,
    });
    if (reply.ok) return true;
    const { error_code, message } = jsonObject<{ error_code: string; message: string }>(reply.text);
    if (clash && error_code === clash) return false;
    const reason = [error_code, message].filter(Boolean).join(": ");
    const refusal = { status: reply.status, reason, retryAfter: reply.headers["retry-after"] };
    throw httpFailure(`For ${path}, Databricks`, refusal, { hint: hints[reply.status] });
  }

  /** Compares a download with the file. An account that may only write cannot find out what its last try did. */
  serves(path: string, url: string, file: DeliveryFile): Promise<boolean> {
    return sameBytes(file, (onData) => this.call(path, { url, method: "GET", onData })).catch((failure: DreError) => {
      throw failure.details.retryable ? failure : asUnconfirmed(failure);
    });
  }
}

export function checkSize({ name, size }: DeliveryFile, area: "volume" | "workspace"): void {
  const [limit, words, hint] =
    area === "volume"
      ? [5 * 1024 * MEGABYTE, "5 GB that a Volume takes in one upload", "Set `zip`, or split the report."]
      : [10 * MEGABYTE, "10 MB that a workspace file may have", "Deliver it to a Volume."];
  if (size > limit) throw new DreError(`${name} is over the ${words}.`, { kind: "delivery", hint });
}

const encoded = (path: string) => path.split("/").map(encodeURIComponent).join("/");

export function volumeArea(client: RestClient, root: string): Area {
  return {
    async makeFolders(path) {
      if (path !== root) await client.call(path, { method: "PUT", url: `/fs/directories${encoded(path)}` });
    },
    put(file, path, replace) {
      const url = `/fs/files${encoded(path)}?overwrite=${replace}`;
      const headers = { "content-type": "application/octet-stream" };
      return client.call(
        path,
        { method: "PUT", url, headers, body: file, commits: true },
        replace ? undefined : "ALREADY_EXISTS",
      );
    },
    holds: (path, file) => client.serves(path, `/fs/files${encoded(path)}`, file),
  };
}

export function workspaceArea(client: RestClient): Area {
  const json = (url: string, body: object) => ({
    url,
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  });
  return {
    async makeFolders(path) {
      await client.call(path, json("/workspace/mkdirs", { path: withoutMount(path) }));
    },
    async put(file, path, overwrite) {
      // Any other format may turn a script into a notebook, or unpack a zip.
      const body = { path: withoutMount(path), format: "RAW", overwrite, content: await readFile(file.path, "base64") };
      return client.call(
        path,
        { ...json("/workspace/import", body), commits: true },
        overwrite ? undefined : "RESOURCE_ALREADY_EXISTS",
      );
    },
    holds: (path, file) =>
      client.serves(
        path,
        `/workspace/export?path=${encodeURIComponent(withoutMount(path))}&format=AUTO&direct_download=true`,
        file,
      ),
  };
}
