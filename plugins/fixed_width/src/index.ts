import { defineFormat, definePlugin } from "@dre/core/plugin";
import { check } from "./check.js";
import { options } from "./options.js";
import { write } from "./write.js";

export const fixedWidth = defineFormat({
  name: "fixed_width",
  extension: "txt",
  mediaType: "text/plain",
  options,
  combinesTables: ({ records }) => records !== undefined,
  // Records go in the layout's order, which need not be the order in which the queries run.
  needsStoredTables: ({ records }) => records !== undefined,
  check,
  write,
});

export default definePlugin({ formats: [fixedWidth] });
