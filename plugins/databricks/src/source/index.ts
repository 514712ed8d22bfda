import { defineSource } from "@dre/core/plugin";
import { dialect } from "./dialect.js";
import { fields } from "./fields.js";

export const databricksSource = defineSource({
  name: "databricks",
  fields,
  dialect,
  open: async (settings, host) => (await import("./session.js")).openSession(settings, host),
});
