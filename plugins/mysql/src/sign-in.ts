import type { Duplex } from "node:stream";
import { DreError, socketError } from "@dre/core/plugin";
import { Link, type Route } from "@dre/wire";
import mysql from "mysql2";
import { ERROR, HEADER_BYTES, payloadSize } from "./packets.js";

const PROTOCOL_VERSION = 10;
const OFFERS_TLS = 0x800;
const ACCESS_DENIED = 1045;
/** Too many connections, for the server or the account; shutting down; not ready. */
const TEMPORARY = [1040, 1203, 1226, 1053, 1047];
/** No server may read this machine's files. The other flags would change the SQL's syntax, or the packets' layout. */
const FLAGS = ["-LOCAL_FILES", "-IGNORE_SPACE", "-SESSION_TRACK", "-CLIENT_QUERY_ATTRIBUTES", "PS_MULTI_RESULTS"];

/** The members of mysql2's connection through which it starts TLS. */
interface Internals {
  stream: Duplex;
  readonly packetParser: { execute(bytes: Buffer): void };
  startTLS(onSecure: () => void): void;
}

interface SignedIn {
  readonly link: Link;
  readonly connectionId: number;
}

/** Looks at the server's greeting, and leaves it in the stream. Undefined when the greeting is an error. */
async function offersTls(stream: Duplex, route: Route): Promise<boolean | undefined> {
  const link = new Link(stream);
  await link.need(HEADER_BYTES + 1);
  const version = link.bytes[HEADER_BYTES];
  if (link.bytes[HEADER_BYTES - 1] !== 0 || (version !== PROTOCOL_VERSION && version !== ERROR)) {
    const hint = "Check `host` and `port`.";
    throw new DreError(`${route.server} does not answer as MySQL does.`, { kind: "connection", hint });
  }
  await link.need(HEADER_BYTES + payloadSize(link.view, 0));
  link.release();
  // The flags follow the version's name, a connection id, 8 bytes of a challenge and a filler.
  return version === ERROR
    ? undefined
    : (link.bytes.readUInt16LE(link.bytes.indexOf(0, HEADER_BYTES) + 14) & OFFERS_TLS) !== 0;
}

/** mysql2 signs in. The stream is then taken from it, as it would make an array of every row and a string of every value. */
export async function signIn(socket: Duplex, route: Route): Promise<SignedIn> {
  const { user, password, database } = route.fields;
  const offered = await offersTls(socket, route);
  const ssl = offered !== undefined && (await route.encrypts(offered)) ? {} : undefined;
  const connection = mysql.createConnection({
    stream: socket,
    user,
    password,
    database,
    ssl,
    flags: FLAGS,
    connectTimeout: 0,
  });
  const internals = connection as unknown as Internals;
  await new Promise((resolve, reject) => {
    // In place of mysql2's own, which does not check a certificate against a host given by its address.
    internals.startTLS = (onSecure) => {
      socket.removeAllListeners("data");
      route.secure(socket).then((secured) => {
        internals.stream = secured.on("data", (bytes: Buffer) => internals.packetParser.execute(bytes));
        onSecure();
      }, reject);
    };
    connection.on("connect", resolve).on("error", (cause: mysql.QueryError) => reject(signInFailure(route, cause)));
    socket.resume();
  });
  return { link: new Link(internals.stream.removeAllListeners("data")), connectionId: connection.threadId };
}

function signInFailure(route: Route, cause: mysql.QueryError): Error {
  const { code, errno = 0, message } = cause;
  if (code === "PROTOCOL_CONNECTION_LOST") return socketError("ECONNRESET", "the server closed it");
  if (code === "PUBLIC_KEY_RETRIEVAL_NOT_ALLOWED") {
    return new DreError(`${route.server} asks for the password itself, which is never sent without TLS.`, {
      kind: "auth",
      hint: "Switch TLS on in the server, and leave `sslmode` at `prefer` or above.",
      cause,
    });
  }
  if (errno <= 0) return cause;
  const details =
    errno === ACCESS_DENIED
      ? ({ code: "mysql/password-refused", kind: "auth", hint: "Check `user` and `password`." } as const)
      : ({ kind: "connection", retryable: TEMPORARY.includes(errno) } as const);
  return new DreError(`${route.server} refused the connection: ${message}.`, { ...details, cause });
}
