import { defineDestination, ifExistsOption, networkFields } from "@dre/core/plugin";
import * as z from "zod";
import { checkSignIn, signInFields } from "../sign-in/fields.js";

export const databricksDestination = defineDestination({
  name: "databricks",
  fields: z.object({ ...signInFields(), ...networkFields() }).superRefine(checkSignIn),
  options: z.strictObject({ if_exists: ifExistsOption() }),
  files: "each",
  open: async (fields, host) => (await import("./channel.js")).openChannel(fields, host),
});
