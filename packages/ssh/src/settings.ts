import { addProblem, existingFile, secret, tcpPort } from "@dre/core/plugin";
import * as z from "zod";

const manual = { manual: true };

/** Where an SSH server is, how to sign in, and how to recognise it. Add `checkSignIn` to the object. */
export function sshFields() {
  return {
    host: z.string().min(1).describe("The server's name or address."),
    port: tcpPort().default(22).describe("The server's port."),
    username: z.string().min(1).describe("The account."),
    password: secret().optional().describe("The account's password. A key is tried before it."),
    private_key_path: existingFile().optional().describe("A private key file."),
    private_key: secret().optional().meta(manual).describe("A private key as text. `\\n` may stand for line breaks."),
    private_key_passphrase: secret().optional().meta(manual).describe("Unlocks the private key."),
    use_agent: z.boolean().default(false).meta(manual).describe("Sign in with the keys of the SSH agent."),
    allow_rsa_keys: z.boolean().default(true).meta(manual).describe("`false` refuses an RSA private key."),
    known_hosts_path: z.string().default("~/.ssh/known_hosts").meta(manual).describe("Lists the servers to trust."),
    host_key_fingerprint: z
      .string()
      .regex(/^\s*SHA256:[A-Za-z0-9+/]{43}=?\s*$/, "must be a fingerprint as `ssh-keygen -l` prints it: SHA256:...")
      .optional()
      .describe("Pins the server's key, as `SHA256:...`. The known-hosts file is then not read."),
  };
}

export type SshSettings = z.output<z.ZodObject<ReturnType<typeof sshFields>>> & {
  readonly accept_unknown_host?: boolean;
};

export function checkSignIn(settings: SshSettings, context: z.RefinementCtx): void {
  const { password, private_key, private_key_path, use_agent } = settings;
  if (private_key && private_key_path) {
    addProblem(context, "private_key", "cannot be set together with `private_key_path`");
  }
  if (!password && !private_key && !private_key_path && !use_agent) {
    const message = "is required, unless `private_key_path`, `private_key` or `use_agent` is set";
    addProblem(context, "password", message);
  }
}

/** The `ssh` field of a source that can reach its database through a bastion. */
export function bastionField() {
  return z
    .object(sshFields())
    .superRefine(checkSignIn)
    .optional()
    .meta({ secret: true, manual: true })
    .describe("A bastion to connect through.");
}
