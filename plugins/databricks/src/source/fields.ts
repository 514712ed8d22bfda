import { duration, networkFields } from "@dre/core/plugin";
import * as z from "zod";
import { checkSignIn, signInFields } from "../sign-in/fields.js";

const { host, ...signIn } = signInFields();

export const fields = z
  .object({
    host,
    http_path: z
      .string()
      .regex(/^\/?sql\/\S+$/, "must be the warehouse's HTTP path, such as /sql/1.0/warehouses/1234abcd")
      .describe("The warehouse's HTTP path, `/sql/1.0/warehouses/<id>`."),
    ...signIn,
    catalog: z.string().optional().describe("The session's catalog."),
    schema: z.string().optional().describe("The session's schema."),
    retry_timeout: duration()
      .prefault(900)
      .meta({ manual: true })
      .describe("How long to wait for a stopped warehouse to start."),
    ...networkFields(),
  })
  .superRefine(checkSignIn);

export type Fields = z.output<typeof fields>;
