import type { Duplex } from "node:stream";
import type { Route, Watched } from "@dre/wire";
import { commands } from "./packets.js";
import { signIn } from "./sign-in.js";
import { Thread } from "./thread.js";

/** Tells one server from another behind the same address, where the same connection id is someone else's. */
export const SERVER_ID = "concat_ws(':', @@hostname, @@port, @@server_id)";

interface Identity {
  readonly connectionId: number;
  readonly serverId: string;
  /** False behind a proxy with ids of its own, where the server's list of threads says nothing about this session. */
  readonly isDirect: boolean;
}

export function watched(route: Route, own: Thread, { connectionId, serverId, isDirect }: Identity): Watched {
  /** Runs a statement if the second connection has reached the session's server. */
  async function onSameServer(stream: Duplex, sql: string, answered?: () => void) {
    const { link } = await signIn(stream, route);
    answered?.();
    const thread = new Thread(link);
    const [[reachedId] = []] = await thread.query(`select ${SERVER_ID}`);
    const rows = reachedId === serverId ? await thread.query(sql) : undefined;
    link.close(commands.quit);
    return rows;
  }
  const atWork = `
    select 1 from information_schema.processlist
    where id = ${connectionId} and command <> 'Sleep' and coalesce(state, '') not in ('Writing to net', 'Sending to client')`;

  return {
    farewell: commands.quit,
    isBusy: () => own.isBusy,
    async cancel(stream) {
      await onSameServer(stream, `kill query ${connectionId}`);
    },
    isStranded: async (stream, answered) => (await onSameServer(stream, atWork, answered))?.length === 0 && isDirect,
  };
}
