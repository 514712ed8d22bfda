import { defineFormat, definePlugin } from "@dre/core/plugin";
import { checkOutput } from "./check.js";
import { bindsQueries, outputOptions, tabOptions } from "./settings/options.js";

let writer: Promise<typeof import("./write.js")> | undefined;
const loadWriter = () => (writer ??= import("./write.js"));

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
  preload: loadWriter,
  async write(job, host) {
    const { writeWorkbook } = await loadWriter();
    await writeWorkbook(job, host);
  },
});

export default definePlugin({ formats: [xlsx] });
