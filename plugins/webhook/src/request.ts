// A delivery as a request, signed as https://www.standardwebhooks.com describes.
import { createHmac } from "node:crypto";
import { createReadStream } from "node:fs";
import {
  type Delivery,
  type DeliveryFile,
  type Message,
  parseMessage,
  plainMarkup,
  spellLines,
} from "@dre/core/plugin";

export const SECRET_PREFIX = "whsec_";

type Body = string | DeliveryFile;

export async function requestFor({ id, message, files }: Delivery, secret: string | undefined) {
  const { body, headers } = message ? messageContent(message) : fileContent(files[0]!);
  const timestamp = String(Math.floor(Date.now() / 1000));
  const signature = secret && { "webhook-signature": await sign(secret, `${id}.${timestamp}.`, body) };
  return { body, headers: { ...headers, "webhook-id": id, "webhook-timestamp": timestamp, ...signature } };
}

function messageContent({ title, text }: Message) {
  const body = JSON.stringify({ title, text: spellLines(parseMessage(text), plainMarkup), markdown: text });
  return { body, headers: { "content-type": "application/json" } };
}

function fileContent(file: DeliveryFile) {
  const ascii = file.name.replace(/[^\w .()+-]/g, "_");
  const encoded = encodeURIComponent(file.name).replace(/['()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  const disposition = `attachment; filename="${ascii}"; filename*=UTF-8''${encoded}`;
  return { body: file, headers: { "content-type": file.mediaType, "content-disposition": disposition } };
}

async function sign(secret: string, prefix: string, body: Body): Promise<string> {
  const key = secret.startsWith(SECRET_PREFIX) ? Buffer.from(secret.slice(SECRET_PREFIX.length), "base64") : secret;
  const hmac = createHmac("sha256", key).update(prefix);
  for await (const chunk of typeof body === "string" ? [body] : createReadStream(body.path))
    hmac.update(chunk as Buffer);
  return `v1,${hmac.digest("base64")}`;
}
