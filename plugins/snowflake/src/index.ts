import { definePlugin, defineSource } from "@dre/core/plugin";
import { dialect } from "./dialect.js";
import { fields } from "./fields.js";

export const snowflake = defineSource({
  name: "snowflake",
  fields,
  dialect,
  open: async (settings, host) => (await import("./session.js")).openSession(settings, host),
});

export default definePlugin({ sources: [snowflake] });
