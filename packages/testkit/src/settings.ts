import type { Schema } from "@dre/core/plugin";

/** The keys that would be blank in a reference table. */
export function undescribedSettings(schema: Schema<unknown>): string[] {
  const { properties = {} } = schema["~standard"].jsonSchema.input({ target: "draft-07" });
  return Object.entries(properties as Record<string, { description?: string }>)
    .filter(([, { description }]) => !description)
    .map(([key]) => key);
}
