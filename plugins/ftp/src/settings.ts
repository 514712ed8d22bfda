import { networkFields, secret, tcpPort } from "@dre/core/plugin";
import * as z from "zod";

export const ftpFields = z.object({
  host: z.string().min(1).describe("The server's name or address."),
  port: tcpPort().default(21).describe("The server's port."),
  username: z.string().min(1).describe("The account."),
  password: secret().optional().describe("The account's password."),
  tls: z
    .enum(["explicit", "none"])
    .optional()
    .describe("`explicit` demands FTPS and `none` is plain FTP. Unset: FTPS, or plain FTP to this machine only."),
  tls_accept_invalid_certs: z
    .boolean()
    .default(false)
    .meta({ manual: true })
    .describe("Accept a self-signed certificate."),
  passive: z.boolean().default(true).meta({ manual: true }).describe("Only passive mode is offered; `false` warns."),
  ...networkFields(),
});

export type FtpSettings = z.output<typeof ftpFields>;
