import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { program } from "../requirements.js";

export const openssl = program("openssl");

export interface Certificate {
  readonly key: string;
  readonly cert: string;
  readonly keyPath: string;
  readonly certPath: string;
}

/** A new self-signed certificate for `localhost` and 127.0.0.1, written to `dir`. */
export function createCertificate(dir: string): Certificate {
  const [keyPath, certPath] = [join(dir, "key.pem"), join(dir, "cert.pem")];
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=localhost";
  const names = ["-addext", "subjectAltName=DNS:localhost,IP:127.0.0.1"];
  execFileSync(openssl.path!, [...request.split(" "), ...names, "-keyout", keyPath, "-out", certPath], {
    stdio: "pipe",
  });
  return { keyPath, certPath, key: readFileSync(keyPath, "utf8"), cert: readFileSync(certPath, "utf8") };
}
