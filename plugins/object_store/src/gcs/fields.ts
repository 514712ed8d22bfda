import { existingFile, networkFields, secret } from "@dre/core/plugin";
import * as z from "zod";
import { endpointField } from "../endpoint.js";

export const gcsFields = z
  .object({
    bucket: z.string().optional().describe("The bucket of a path that names none."),
    service_account_key_path: existingFile().optional().describe("A key file. Unset: application default credentials."),
    service_account_key: secret()
      .optional()
      .meta({ manual: true })
      .describe("The key's JSON text, in place of a file."),
    endpoint: endpointField("An emulator's URL. Without a key, it gets no credentials."),
    ...networkFields(),
  })
  .refine((fields) => !(fields.service_account_key && fields.service_account_key_path), {
    path: ["service_account_key"],
    message: "cannot be set together with `service_account_key_path`",
  });

export type GcsFields = z.output<typeof gcsFields>;
