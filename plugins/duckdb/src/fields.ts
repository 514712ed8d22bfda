import * as z from "zod";

export const IN_MEMORY = ":memory:";

export const fields = z.object({
  path: z.string().default(IN_MEMORY).describe("The database file, relative to the project, or `:memory:`."),
  threads: z
    .int()
    .min(1)
    .optional()
    .meta({ manual: true })
    .describe("DuckDB's thread count, and how many Bindings may use an in-memory entry at once."),
  memory_limit: z
    .string()
    .optional()
    .meta({ manual: true })
    .describe("DuckDB's memory limit, such as `750MB`. It does not cover the format writers."),
  install_extensions: z
    .boolean()
    .default(true)
    .meta({ manual: true })
    .describe("Lets DuckDB download an extension that a query needs, such as `httpfs`."),
});

export type Fields = z.output<typeof fields>;
