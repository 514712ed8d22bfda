// Kinds of setting that many plugins share. The engine turns rendered text such as "5432" or "true" into the number
// or boolean that a profile field or destination option asks for, so plain `z.int()` and `z.boolean()` serve for those.
import * as z from "zod";
import { parseDuration } from "./duration.js";

/** `45s`, `2m` or a number of seconds, given to the plugin in milliseconds. Set a default with `.prefault("30s")`. */
export function duration() {
  return z.union([z.string(), z.number()]).transform((value, context) => {
    const milliseconds = parseDuration(value);
    if (milliseconds === undefined) context.addIssue("must be a duration such as 30s, 5m or a number of seconds");
    return milliseconds ?? z.NEVER;
  });
}

export function secret() {
  return z.string().meta({ secret: true });
}

export function existingFile() {
  return z.string().meta({ file: true });
}

export function character() {
  return z.string().refine((text) => Array.from(text).length === 1, "must be exactly one character");
}

/** The engine reads these three to retry `open` and `deliver`. Destination options can override them. */
export function retryFields() {
  return {
    retries: z.int().min(0).default(3).meta({ manual: true }).describe("Further tries after a temporary failure."),
    retry_wait: duration()
      .optional()
      .meta({ manual: true })
      .describe("The first wait, doubled on each later try. Unset: about 1s, 4s, 16s."),
    max_retry_wait: duration().prefault("10m").meta({ manual: true }).describe("The longest single wait."),
  };
}

export function connectTimeoutField() {
  return duration().prefault("30s").meta({ manual: true }).describe("How long to wait for a connection.");
}

/** The fields of every destination that talks to a server. */
export function networkFields() {
  return {
    connect_timeout: connectTimeoutField(),
    timeout: duration().prefault("60s").meta({ manual: true }).describe("How long a request may make no progress."),
    ...retryFields(),
  };
}

export function ifExistsOption() {
  return z
    .enum(["overwrite", "error", "number"])
    .default("overwrite")
    .describe("When the name is taken: replace the file, fail, or save as `<name>_2`.");
}

/** The options of a destination that writes to a file system. */
export function fileSystemOptions() {
  return {
    if_exists: ifExistsOption(),
    atomic: z.boolean().default(true).describe("Write under a temporary name, then rename."),
    temp_dir: z.string().optional().describe("Folder for the temporary file: absolute, or relative to the file's."),
  };
}
