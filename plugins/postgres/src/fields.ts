import { checkDatabase, serverFields } from "@dre/wire";
import * as z from "zod";

const common = serverFields(5432);

export const fields = z
  .object({
    ...common,
    database: common.database.describe("The database. Unset: the one named like `user`."),
    schema: z.string().optional().describe("Goes to the front of the search path."),
  })
  .superRefine(checkDatabase);

export type Fields = z.output<typeof fields>;
