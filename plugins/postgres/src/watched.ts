import { once } from "node:events";
import type { Route, Watched } from "@dre/wire";
import { Backend } from "./backend.js";
import { requests } from "./messages.js";
import { negotiateTls, type SignedIn, signIn } from "./sign-in.js";

/** Tells one server from another behind the same address. */
export const SERVER_ID = "extract(epoch from pg_catalog.pg_postmaster_start_time())";

/** `serverId` is undefined behind a pooler, where the server's list of processes says nothing about this session. */
export function watched(route: Route, own: SignedIn, backend: Backend, serverId: string | undefined): Watched {
  return {
    farewell: requests.terminate,
    isBusy: () => backend.isBusy,

    async cancel(socket) {
      const stream = await negotiateTls(socket, route);
      stream.write(requests.cancel(own.processId, own.secretKey));
      // The server's only answer is to hang up once it has acted.
      await once(stream.resume(), "end");
    },

    async isStranded(socket, answered) {
      const { link } = await signIn(socket, route);
      answered();
      const [[reachedId, working] = []] = await new Backend(link, route).query(`
        select ${SERVER_ID}, count(*) from pg_catalog.pg_stat_activity
        where pid = ${own.processId} and coalesce(state, '') not like 'idle%'
          and wait_event is distinct from 'ClientWrite'`);
      link.close(requests.terminate);
      return reachedId === serverId && working === "0";
    },
  };
}
