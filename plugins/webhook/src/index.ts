import {
  defineDestination,
  definePlugin,
  HttpClient,
  networkFields,
  secret,
  secretUrl,
  webhookReceipt,
} from "@dre/core/plugin";
import * as z from "zod";
import { requestFor, SECRET_PREFIX } from "./request.js";

const headerName = z.string().regex(/^[\w!#$%&'*+.^`|~-]+$/, "must be a header name");
const headerValue = secret()
  .trim()
  .regex(/^[\t -~]*$/, "must be one line of ASCII");

const fields = z.object({
  url: secretUrl().describe("Where to post."),
  headers: z
    .record(headerName, headerValue)
    .optional()
    .meta({ secret: true, manual: true })
    .describe("Further headers, such as `Authorization`."),
  signing_secret: secret()
    .refine(
      (text) => !text.startsWith(SECRET_PREFIX) || /^whsec_[\w+/-]+=*$/.test(text),
      "must be base64 after `whsec_`",
    )
    .optional()
    .describe("Signs each request: `whsec_` and a key in base64, or any other text as the key itself."),
  ...networkFields(),
});

export const webhook = defineDestination({
  name: "webhook",
  fields,
  options: z.strictObject({}),
  files: "each",
  messages: {},
  async open(settings, host) {
    const { url } = settings;
    const http = new HttpClient("the webhook", settings, host.signal);
    return {
      async deliver(delivery) {
        const { body, headers } = await requestFor(delivery, settings.signing_secret);
        const reply = await http.send({ url, body, headers: { ...settings.headers, ...headers }, once: true });
        return webhookReceipt("webhook", url, reply, "Check `url`, `headers` and `signing_secret` with the receiver.");
      },
      close: () => http.close(),
    };
  },
});

export default definePlugin({ destinations: [webhook] });
