import { addProblem, networkFields, secret, secureUrl, tcpPort } from "@dre/core/plugin";
import * as z from "zod";
import { addressField, addressOption } from "./addresses.js";

const manual = { manual: true };

const oauth = z.object({
  token_url: secureUrl().describe("The provider's token endpoint."),
  client_id: z.string().describe("The application's ID."),
  client_secret: secret().describe("The application's secret."),
  refresh_token: secret().optional().describe("A user's refresh token. Unset: the application signs in as itself."),
  scope: z.string().optional().describe("The scope to ask for."),
});

export const emailFields = z
  .object({
    host: z.string().min(1).describe("The SMTP server."),
    tls: z.enum(["starttls", "implicit", "none"]).default("starttls").describe("How the connection is encrypted."),
    port: tcpPort().optional().describe("Unset: 587, 465 or 25, by `tls`."),
    username: z.string().optional().describe("The login, if the server needs one. With `oauth`, unset means `from`."),
    password: secret().optional().describe("The login's password."),
    oauth: oauth.optional().meta(manual).describe("Signs in with XOAUTH2, in place of a password."),
    from: addressField.one().describe("The sender: `ops@example.org` or `Ops Desk <ops@example.org>`."),
    reply_to: addressField.list().optional().meta(manual).describe("Where replies go."),
    to: addressField.list().optional().describe("Default recipients."),
    cc: addressField.list().optional().meta(manual).describe("Default copies."),
    bcc: addressField.list().optional().meta(manual).describe("Default blind copies."),
    max_attachment_mb: z
      .number()
      .positive()
      .default(20)
      .meta(manual)
      .describe("The most that all attachments may weigh."),
    tls_accept_invalid_certs: z.boolean().default(false).meta(manual).describe("Accept a self-signed certificate."),
    ...networkFields(),
  })
  .superRefine(({ username, password, oauth }, context) => {
    if (password && oauth) addProblem(context, "oauth", "cannot be set together with `password`");
    if (password && !username) addProblem(context, "username", "is required with `password`");
    if (username && !password && !oauth)
      addProblem(context, "password", "is required with `username`, unless `oauth` is set");
  });

export const emailOptions = z.strictObject({
  to: addressOption
    .list("refuse")
    .optional()
    .describe("Replaces the profile's `to`: an address, several with commas, or a list."),
  cc: addressOption.list().optional().describe("Replaces the profile's `cc`."),
  bcc: addressOption.list().optional().describe("Replaces the profile's `bcc`."),
  from: addressOption.one().optional().describe("Replaces the profile's `from`."),
  reply_to: addressOption.list().optional().describe("Replaces the profile's `reply_to`."),
  subject: z.string().optional().describe("Unset: the message's title, or `Report: <file names>`."),
  body: z.string().optional().describe("Plain text, for a file output. Unset: `Attached: <file names>`."),
  attachment_name: z.string().min(1).optional().describe("A new name for the one attached file."),
});

export type EmailFields = z.output<typeof emailFields>;
export type EmailOptions = z.output<typeof emailOptions>;
