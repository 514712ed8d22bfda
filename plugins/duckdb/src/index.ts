import { definePlugin, defineSource } from "@dre/core/plugin";
import { dialect } from "./dialect.js";
import { fields, IN_MEMORY } from "./fields.js";

export const duckdb = defineSource({
  name: "duckdb",
  fields,
  dialect,
  exclusive: ({ path }) => path !== IN_MEMORY,
  async open(settings, host, { readOnly }) {
    const { openSession } = await import("./session.js");
    return openSession(settings, host, readOnly);
  },
  async workspace(dir, host) {
    const { openWorkspace } = await import("./workspace.js");
    return openWorkspace(dir, host);
  },
});

export default definePlugin({ sources: [duckdb] });
