import { definePlugin, defineSource } from "@dre/core/plugin";
import { dialect } from "./dialect.js";
import { fields } from "./fields.js";

export const mysql = defineSource({
  name: "mysql",
  fields,
  dialect,
  async open(settings, host, { readOnly }) {
    const { openSession } = await import("./session.js");
    return openSession(settings, host, readOnly);
  },
});

export default definePlugin({ sources: [mysql] });
