import { posix } from "node:path";
import { type Channel, claimPath, type Host, type IfExists, type Timeouts } from "@dre/core/plugin";
import type { SignInFields } from "../sign-in/fields.js";
import { workspaceUrl } from "../sign-in/workspace.js";
import { isMounted, mountArea } from "./mount.js";
import { targetOf } from "./paths.js";
import { checkSize, RestClient, volumeArea, workspaceArea } from "./rest.js";

export function openChannel(fields: SignInFields & Timeouts, host: Host): Channel<{ if_exists: IfExists }> {
  const client = new RestClient(fields, host);
  return {
    async deliver({ path, files, options, repeated }) {
      const file = files[0]!;
      const target = targetOf(path);
      const direct = isMounted(target.root, workspaceUrl(fields.host)!, host);
      if (!direct) checkSize(file, target.area);
      const remote = target.area === "volume" ? volumeArea(client, target.root) : workspaceArea(client);
      const area = direct ? mountArea(host.signal) : remote;

      await area.makeFolders(posix.dirname(path));
      const put = (name: string, replace: boolean) => area.put(file, name, replace);
      const isOurs = async (name: string) => repeated && area.holds(name, file);
      return { location: await claimPath("databricks", path, options.if_exists, put, isOurs) };
    },
    close: () => client.http.close(),
  };
}
