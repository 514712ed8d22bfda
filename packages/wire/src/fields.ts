import {
  addProblem,
  connectTimeoutField,
  duration,
  existingFile,
  retryFields,
  secret,
  tcpPort,
} from "@dre/core/plugin";
import { bastionField } from "@dre/ssh";
import * as z from "zod";

const manual = { manual: true };

/** Where a database server is, and how to reach it. Add `checkDatabase` to the object. */
export function serverFields(defaultPort: number) {
  return {
    host: z.string().default("localhost").describe("The server. With `ssh`, its name as the bastion resolves it."),
    port: tcpPort().default(defaultPort).describe("The server's port."),
    user: z.string().min(1).describe("The account."),
    password: secret().optional().describe("The account's password."),
    database: z.string().optional().describe("The database."),
    dbname: z.string().optional().meta(manual).describe("Another name for `database`."),
    sslmode: z
      .enum(["disable", "prefer", "require", "verify-ca", "verify-full"])
      .default("prefer")
      .describe("Whether the connection is encrypted, and how the server's certificate is checked."),
    sslrootcert: existingFile().optional().meta(manual).describe("The authorities to trust, as a PEM file."),
    role: z.string().optional().meta(manual).describe("A role to take on once connected."),
    isolation: z
      .enum(["none", "repeatable_read"])
      .default("none")
      .meta(manual)
      .describe("`repeatable_read` runs a Binding's queries in one transaction, so that its tabs agree."),
    ssh: bastionField(),
    connect_timeout: connectTimeoutField(),
    stall_timeout: duration()
      .prefault("5s")
      .meta(manual)
      .describe("After this much silence, a second connection asks whether the server is still at work. `0`: never."),
    ...retryFields(),
  };
}

export type ServerFields = z.output<z.ZodObject<ReturnType<typeof serverFields>>>;

export function checkDatabase({ database, dbname }: ServerFields, context: z.RefinementCtx): void {
  if (database !== undefined && dbname !== undefined && database !== dbname) {
    addProblem(context, "dbname", "is another name for `database`, and the two differ");
  }
}
