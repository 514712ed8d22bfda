import {
  type ChatService,
  chatText,
  defineDestination,
  definePlugin,
  HttpClient,
  networkFields,
  secretUrl,
  webhookReceipt,
  ZERO_WIDTH_SPACE,
} from "@dre/core/plugin";
import * as z from "zod";

const chat: ChatService = {
  limit: 4000,
  bullet: "-",
  // Chat shows entities as they are typed, so the bracket stays and is cut off from what follows.
  escape: (text) => text.replaceAll("<", `<${ZERO_WIDTH_SPACE}`),
  note: "Shortened. The full text is in the run's results.",
};

export const googleChat = defineDestination({
  name: "google_chat",
  fields: z.object({
    webhook_url: secretUrl().describe("From the space's Apps & integrations > Webhooks."),
    ...networkFields(),
  }),
  options: z.strictObject({}),
  messages: { limit: chat.limit },
  async open(fields, host) {
    const url = fields.webhook_url;
    const http = new HttpClient("Google Chat", fields, host.signal);
    return {
      async deliver({ message }) {
        const { text, shortened } = chatText(message!, chat);
        if (shortened) host.log("warn", "The message is over Google Chat's 4,000 characters, and was shortened.");
        const headers = { "content-type": "application/json; charset=UTF-8" };
        const reply = await http.send({ url, headers, body: JSON.stringify({ text }), once: true });
        return webhookReceipt(
          "google_chat",
          url,
          reply,
          "Copy `webhook_url` again from the space's Apps & integrations > Webhooks.",
        );
      },
      close: () => http.close(),
    };
  },
});

export default definePlugin({ destinations: [googleChat] });
