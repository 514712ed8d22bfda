import { defineFormat, definePlugin } from "@dre/core/plugin";
import { checkOutput } from "./check.js";
import { bindsQueries, outputOptions, tabOptions } from "./settings/options.js";

let writer: Promise<typeof import("./write.js")> | undefined;

export const xlsx = defineFormat({
  name: "xlsx",
  extension: "xlsx",
  fixedExtension: true,
  mediaType: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
  options: outputOptions,
  tabOptions,
  combinesTables: () => true,
  needsStoredTables: bindsQueries,
  check: checkOutput,
  async write(job, host) {
    const { writeWorkbook } = await (writer ??= import("./write.js"));
    await writeWorkbook(job, host);
  },
});

export default definePlugin({ formats: [xlsx] });
