import * as z from "zod";
import { anyMap, name, names, profile } from "./common.js";

/** dbt's keys, which are accepted and do nothing. */
export const IGNORED_KEYS = {
  source: ["loader", "loaded_at_field", "loaded_at_query", "freshness", "overrides", "config", "docs"],
  table: ["loaded_at_field", "loaded_at_query", "freshness", "tests", "data_tests", "external", "config", "docs"],
  column: ["meta", "tags", "quote", "tests", "data_tests", "constraints", "granularity", "config", "docs"],
};

const ignored = (keys: string[]) =>
  Object.fromEntries(keys.map((key) => [key, z.unknown().optional().describe("dbt's. Ignored.")]));
const flag = z.boolean().optional();

const described = {
  description: z.string().optional(),
  meta: anyMap.optional(),
  tags: z.union([name, names]).optional(),
  quoting: z
    .strictObject({ database: flag, schema: flag, identifier: flag })
    .optional()
    .describe("Which parts of the name to quote."),
};

const column = z.strictObject({
  ...ignored(IGNORED_KEYS.column),
  name,
  description: z.string().optional(),
  data_type: z.string().optional().describe("Compared with the database by `dre validate --live`."),
});

const table = z.strictObject({
  ...ignored(IGNORED_KEYS.table),
  name,
  identifier: name.optional().describe("The real table's name. Default: `name`."),
  columns: z.array(column).optional(),
  ...described,
});

export const sourceSchema = z.strictObject({
  ...ignored(IGNORED_KEYS.source),
  name,
  profile: profile.optional(),
  database: z.string().optional(),
  schema: name.optional().describe("Default: `name`."),
  tables: z.array(table).optional(),
  ...described,
});
