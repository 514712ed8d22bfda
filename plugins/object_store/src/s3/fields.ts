import { addProblem, networkFields, secret } from "@dre/core/plugin";
import * as z from "zod";
import { endpointField } from "../endpoint.js";

export const s3Fields = z
  .object({
    bucket: z.string().optional().describe("The bucket of a path that names none."),
    region: z.string().optional().describe("Unset: the AWS configuration's, else `us-east-1`."),
    access_key_id: secret().optional().describe("Unset: AWS's default credential chain."),
    secret_access_key: secret().optional().describe("Goes with `access_key_id`."),
    session_token: secret().optional().meta({ manual: true }).describe("For temporary keys."),
    profile: z
      .string()
      .optional()
      .meta({ manual: true })
      .describe("A profile of the AWS config files. Unset: `AWS_PROFILE`."),
    endpoint: endpointField("The URL of an S3-compatible store."),
    allow_http: z.boolean().default(false).meta({ manual: true }).describe("Allow an `http://` endpoint."),
    ...networkFields(),
  })
  .superRefine(({ access_key_id, secret_access_key, session_token, endpoint, allow_http }, context) => {
    if (access_key_id && !secret_access_key)
      addProblem(context, "secret_access_key", "is required with `access_key_id`");
    if (!access_key_id && (secret_access_key || session_token)) {
      addProblem(context, "access_key_id", "is required with `secret_access_key` or `session_token`");
    }
    if (endpoint?.startsWith("http:") && !allow_http)
      addProblem(context, "endpoint", "must be https://, unless `allow_http` is true");
  });

export type S3Fields = z.output<typeof s3Fields>;
