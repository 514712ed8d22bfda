import { defineFormat, definePlugin } from "@dre/core/plugin";
import * as z from "zod";

export const parquet = defineFormat({
  name: "parquet",
  extension: "parquet",
  mediaType: "application/vnd.apache.parquet",
  options: z.strictObject({}),
  async write(job, host) {
    const { writeParquet } = await import("./write.js");
    for await (const table of job.tables) await writeParquet(table, job.sink, host);
  },
});

export default definePlugin({ formats: [parquet] });
