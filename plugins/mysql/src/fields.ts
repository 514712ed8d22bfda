import { checkDatabase, serverFields } from "@dre/wire";
import * as z from "zod";

const common = serverFields(3306);

export const fields = z
  .object({
    ...common,
    database: common.database.describe("The database of unqualified table names."),
    schema: z.string().optional().meta({ manual: true }).describe("Another name for `database`, which it outranks."),
  })
  .superRefine(checkDatabase);

export type Fields = z.output<typeof fields>;
