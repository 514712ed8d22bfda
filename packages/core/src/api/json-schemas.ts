// JSON Schemas for editors and for consumers of DRE's records, generated from the schemas that the code itself uses.
import * as z from "zod";
import { dependenciesFileSchema, pluginsSchema } from "../config/declarations.js";
import { profilesFileSchema } from "../config/profiles.js";
import { lookupConfigSchema } from "../project/lookups/config.js";
import {
  folderSettingsSchema,
  projectFileSchema,
  scheduleSchema,
  timingsFileSchema,
} from "../project/schemas/project.js";
import { reportSchema, setsFileSchema } from "../project/schemas/report.js";
import { sourceSchema } from "../project/schemas/source.js";
import { manifestSchema } from "../records/manifest-schema.js";
import { runResultsSchema } from "../records/run-results.js";

/** By name, such as `report` or `run-results`. */
export function jsonSchemas(): Record<string, Record<string, unknown>> {
  const declarations = { plugins: pluginsSchema.optional(), sources: z.array(sourceSchema).optional() };
  const folder: z.ZodType = folderSettingsSchema.catchall(z.lazy(() => folder.nullable()));
  const yamlFiles: Record<string, z.ZodType> = {
    project: projectFileSchema.extend({
      ...declarations,
      reports: folder.optional().describe(projectFileSchema.shape.reports.description!),
    }),
    report: reportSchema.extend(declarations),
    profiles: profilesFileSchema(),
    dependencies: dependenciesFileSchema,
    sets: setsFileSchema,
    schedules: z.array(scheduleSchema),
    timings: timingsFileSchema,
    sources: z.strictObject({ version: z.unknown().optional(), ...declarations }),
    lookup: z.union([lookupConfigSchema, z.array(z.record(z.string(), z.unknown()))]),
    package: z.looseObject({ name: z.string().describe("The name that templates call its macros through.") }),
  };
  const generate = (name: string, schema: z.ZodType, isYaml: boolean) => {
    // "input" leaves records open, so that a consumer ignores fields added later.
    const generated: Record<string, unknown> = z.toJSONSchema(schema, {
      target: "draft-07",
      io: "input",
      unrepresentable: "any",
    });
    const anchors =
      isYaml && generated.type === "object" ? { patternProperties: { "^x-": {} }, propertyNames: undefined } : {};
    return [name, { title: `DRE ${name}`, ...generated, ...anchors }];
  };
  return Object.fromEntries([
    ...Object.entries(yamlFiles).map(([name, schema]) => generate(name, schema, true)),
    generate("manifest", manifestSchema, false),
    generate("run-results", runResultsSchema, false),
  ]) as Record<string, Record<string, unknown>>;
}
