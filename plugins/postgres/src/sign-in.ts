import { createRequire } from "node:module";
import type { Duplex } from "node:stream";
import { DreError, socketError } from "@dre/core/plugin";
import { Link, type Route } from "@dre/wire";
import type pg from "pg";
import { fixedSettings } from "./dialect.js";
import { requests } from "./messages.js";

// These two alone, without the pool that the package's main module brings.
const load = createRequire(import.meta.url);
const Client = load("pg/lib/client.js") as typeof pg.Client;
const Connection = load("pg/lib/connection.js") as typeof pg.Connection;

const startupSettings = { ...fixedSettings, application_name: "dre", DateStyle: "ISO", TimeZone: "UTC" };
/** Starting, stopping or out of connections, and the class of connection failures but for a protocol violation. */
const TEMPORARY = /^(57P0[123]|53300|080..)$/;

/** Asks for TLS, unless `sslmode` is `disable`, and gives the stream to go on with. */
export async function negotiateTls(stream: Duplex, route: Route): Promise<Duplex> {
  if (route.fields.sslmode === "disable") return stream;
  const link = new Link(stream);
  link.send(requests.ssl);
  await link.need(1);
  const answer = link.bytes.toString("latin1", link.at, link.end);
  link.at = link.end;
  link.release();
  // A server that cannot start a process for the connection answers with an error.
  if (answer.startsWith("E")) throw socketError("ECONNRESET", "the server turned it away");
  if (answer !== "S" && answer !== "N") {
    throw new DreError(`${route.server} does not answer as PostgreSQL does.`, {
      kind: "connection",
      hint: "Check `host` and `port`.",
    });
  }
  return (await route.encrypts(answer === "S")) ? route.secure(stream) : stream;
}

/** pg's connection, over a stream that is open already. */
class OpenConnection extends Connection {
  declare attachListeners: (stream: Duplex) => void;

  connect(): void {
    const hungUp = () => this.emit("error", socketError("ECONNRESET", "the server closed it"));
    this.stream
      .on("error", (error) => this.emit("error", error))
      .on("end", hungUp)
      .on("close", hungUp);
    this.attachListeners(this.stream);
    this.stream.resume();
    process.nextTick(() => this.emit("connect"));
  }
}

class SignInClient extends Client {
  declare readonly processID: number;
  declare readonly secretKey: number;

  /** In place of pg's own, which would add `PGOPTIONS` and its like from the environment. */
  getStartupConf() {
    return { user: this.user, database: this.database, ...startupSettings };
  }
}

export interface SignedIn {
  readonly link: Link;
  readonly processId: number;
  readonly secretKey: number;
}

/** pg signs in. The stream is then taken from it, as it would make an object of every row and a string of every value. */
export async function signIn(socket: Duplex, route: Route): Promise<SignedIn> {
  const { user, database, password } = route.fields;
  const stream = await negotiateTls(socket, route);
  const config = {
    connection: new OpenConnection({ stream: () => stream }),
    user,
    database,
    // A function, or pg would look in PGPASSWORD and ~/.pgpass.
    password: () => password ?? Promise.reject(refusal(route, "it asks for a password, and `password` is not set")),
    ssl: false,
    sslnegotiation: "postgres" as const,
  };
  const client = new SignInClient(config).on("error", () => {});
  await client.connect().catch((cause: pg.DatabaseError) => Promise.reject(signInFailure(route, cause)));
  stream.removeAllListeners("data");
  return { link: new Link(stream), processId: client.processID, secretKey: client.secretKey };
}

function refusal(route: Route, reason: string, cause?: unknown): DreError {
  return new DreError(`${route.server} refused the sign-in: ${reason}.`, {
    code: "postgres/password-refused",
    kind: "auth",
    hint: "Check `user` and `password`.",
    cause,
  });
}

function signInFailure(route: Route, cause: pg.DatabaseError): Error {
  if (cause.severity === undefined) return cause;
  const { code = "" } = cause;
  if (code === "28P01") return refusal(route, cause.message, cause);
  return new DreError(`${route.server} refused the connection: ${cause.message}.`, {
    kind: code.startsWith("28") ? "auth" : "connection",
    retryable: TEMPORARY.test(code),
    hint: cause.hint,
    cause,
  });
}
