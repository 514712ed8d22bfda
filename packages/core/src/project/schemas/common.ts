import * as z from "zod";
import { languages, localeOf } from "../../template/locales.js";

export const identifier = z
  .string()
  .regex(/^[A-Za-z_][A-Za-z0-9_]*$/, "must consist of letters, digits and _, and not start with a digit");

/** A name that YAML would read as a number, such as 2027, is still a name. */
export const name = z.union([z.string().min(1), z.int()]);

/** It becomes a folder under the target path. */
export const folderName = name.refine(
  (text) => !/[/\\\0-\x1f]|^\.\.?$/.test(String(text)),
  "cannot hold a slash, or be . or ..",
);

export const names = z.array(name);
export const anyMap = z.record(z.string(), z.unknown());
export const vars = anyMap.describe("Values for var().");
export const meta = anyMap.describe("Anything. Copied to the manifest unchecked.");
export const profile = z
  .string()
  .min(1)
  .describe("A connection in profiles.yml. May use var(), env_var(), run and target.");

export const locale = z
  .string()
  .refine((tag) => localeOf(tag) !== undefined, {
    message: `must start with one of ${languages.join(", ")}`,
    params: { code: "invalid-locale" },
  })
  .describe("How the number filters write numbers, such as `de-CH`.");

export const onEmpty = z.enum(["continue", "skip", "fail"]).describe("What to do about a result with no rows.");

export type OnEmpty = z.output<typeof onEmpty>;
