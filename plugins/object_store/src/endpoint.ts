import * as z from "zod";

export function endpointField(description: string) {
  return z
    .string()
    .refine((text) => /^https?:\/\//.test(text) && URL.canParse(text), "must be an http:// or https:// URL")
    .optional()
    .meta({ manual: true })
    .describe(description);
}
