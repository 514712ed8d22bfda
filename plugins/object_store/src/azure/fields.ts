import { addProblem, networkFields, secret } from "@dre/core/plugin";
import * as z from "zod";
import { endpointField } from "../endpoint.js";

/** In order of precedence. */
export const signInMethods = [
  "connection_string",
  "sas_token",
  "access_key",
  "use_managed_identity",
  "use_azure_cli",
] as const;

export const azureFields = z
  .object({
    account_name: z
      .string()
      .regex(/^[a-z0-9]+$/, "must be lower-case letters and digits")
      .optional()
      .describe("The storage account."),
    container: z.string().optional().describe("The container of a path that names none."),
    connection_string: secret().optional().describe("Signs in, and names the account."),
    sas_token: secret().optional().meta({ manual: true }).describe("Signs in with a shared access signature."),
    access_key: secret().optional().meta({ manual: true }).describe("Signs in with the account's key."),
    use_managed_identity: z.boolean().default(false).meta({ manual: true }).describe("Signs in as this machine."),
    use_azure_cli: z.boolean().default(false).meta({ manual: true }).describe("Signs in as the user of `az login`."),
    endpoint: endpointField("An emulator's URL, or the account's in another cloud."),
    ...networkFields(),
  })
  .superRefine((fields, context) => {
    if (!signInMethods.some((method) => fields[method])) {
      addProblem(
        context,
        "connection_string",
        `is required, or one of ${signInMethods
          .slice(1)
          .map((name) => `\`${name}\``)
          .join(", ")}`,
      );
    }
    if (!fields.account_name && !fields.connection_string)
      addProblem(context, "account_name", "is required without a `connection_string`");
  });

export type AzureFields = z.output<typeof azureFields>;
