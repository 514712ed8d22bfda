import {
  defineDestination,
  definePlugin,
  HttpClient,
  networkFields,
  secretUrl,
  webhookReceipt,
} from "@dre/core/plugin";
import * as z from "zod";
import { CHARACTER_LIMIT, cardFor } from "./card.js";

export const teams = defineDestination({
  name: "teams",
  fields: z.object({
    webhook_url: secretUrl().describe(
      "From the channel's Workflows menu: the template that posts on a webhook request.",
    ),
    ...networkFields(),
  }),
  options: z.strictObject({}),
  messages: { limit: CHARACTER_LIMIT },
  async open(fields, host) {
    const url = fields.webhook_url;
    const http = new HttpClient("Teams", fields, host.signal);
    return {
      async deliver({ message }) {
        const { body, shortened } = cardFor(message!);
        if (shortened)
          host.log("warn", "The message is over Teams' 15,000 characters or 27,000 bytes, and was shortened.");
        const reply = await http.send({ url, headers: { "content-type": "application/json" }, body, once: true });
        // Connector webhooks answer 200, and put a failure's status in the body.
        const hidden = reply.ok && /HTTP error (\d{3})/.exec(reply.text)?.[1];
        const outcome = hidden ? { ...reply, ok: false, status: Number(hidden) } : reply;
        return webhookReceipt(
          "teams",
          url,
          outcome,
          "Check that the workflow is on, and copy `webhook_url` from it again.",
        );
      },
      close: () => http.close(),
    };
  },
});

export default definePlugin({ destinations: [teams] });
