import { defineDestination, definePlugin, isLoopback, ReusedConnection, warnOnce } from "@dre/core/plugin";
import { composeMail, recipientsOf } from "./mail.js";
import { emailFields, emailOptions } from "./settings.js";

export const email = defineDestination({
  name: "email",
  fields: emailFields,
  options: emailOptions,
  files: "together",
  messages: {},
  recipients: async (fields, options) => recipientsOf(fields, options),
  async open(fields, host) {
    if (fields.tls === "none" && (fields.password || fields.oauth) && !isLoopback(fields.host)) {
      await warnOnce(host, `With \`tls: none\`, the login goes to ${fields.host} unencrypted.`);
    }
    const connection = new ReusedConnection(async () => (await import("./smtp.js")).SmtpSession.open(fields, host));
    return {
      async deliver(delivery) {
        const mail = composeMail(fields, delivery);
        return (await connection.get(host.signal)).send(mail, host.signal);
      },
      close: () => connection.close(),
    };
  },
});

export default definePlugin({ destinations: [email] });
