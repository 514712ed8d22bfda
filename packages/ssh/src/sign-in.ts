import { readFile } from "node:fs/promises";
import { DreError, type Host } from "@dre/core/plugin";
import ssh2, { type AnyAuthMethod, type ParsedKey } from "ssh2";
import type { SshSettings } from "./settings.js";

const WINDOWS_AGENT = String.raw`\\.\pipe\openssh-ssh-agent`;

/** The ways to sign in that the settings allow, keys first. A server may ask for several in turn. */
export async function signInMethods(settings: SshSettings, host: Host): Promise<AnyAuthMethod[]> {
  const { username, password, private_key, private_key_path } = settings;
  const methods: AnyAuthMethod[] = [];
  const keyText = private_key_path ? await readFile(private_key_path, "utf8") : private_key;
  if (keyText) methods.push({ type: "publickey", username, key: parsePrivateKey(keyText, settings) });
  if (settings.use_agent) methods.push({ type: "agent", username, agent: agentAddress(host) });
  if (password) {
    methods.push({ type: "password", username, password });
    methods.push({
      type: "keyboard-interactive",
      username,
      // A prompt that echoes is not asking for a password.
      prompt: (_name, _instructions, _language, prompts, answer) =>
        answer(prompts.map(({ echo }) => (echo ? "" : password))),
    });
  }
  return methods;
}

function signInError(message: string, hint: string): DreError {
  return new DreError(message, { kind: "auth", hint });
}

function parsePrivateKey(text: string, { private_key_passphrase: passphrase, allow_rsa_keys }: SshSettings): ParsedKey {
  const lines = text.trim().includes("\n") ? text : text.replace(/(\\r)?\\n/g, "\n");
  const [key] = [ssh2.utils.parseKey(lines.trim(), passphrase)].flat();
  if (key instanceof Error && /passphrase/i.test(key.message)) {
    const problem = passphrase ? "does not open with this passphrase" : "is encrypted";
    throw signInError(`The private key ${problem}.`, "Set `private_key_passphrase` to the key's passphrase.");
  }
  if (!key || key instanceof Error) {
    const hint = "Give the whole key, in OpenSSH's format. `ssh-keygen -p -f FILE` or `puttygen` converts one.";
    throw signInError("The private key cannot be read.", hint);
  }
  if (!key.isPrivateKey())
    throw signInError("The key is a public one.", "Give its private half: the file without `.pub`.");
  if (key.type === "ssh-rsa" && !allow_rsa_keys) {
    const hint = "Use an Ed25519 key (`ssh-keygen -t ed25519`), or set `use_agent: true`.";
    throw signInError("The private key is an RSA key, which `allow_rsa_keys: false` refuses.", hint);
  }
  return key;
}

function agentAddress({ env }: Host): string {
  const address = env.SSH_AUTH_SOCK || (process.platform === "win32" && WINDOWS_AGENT);
  if (address) return address;
  throw signInError(
    "`use_agent` is set, but SSH_AUTH_SOCK is not.",
    "Start `ssh-agent`, and add the key with `ssh-add`.",
  );
}
