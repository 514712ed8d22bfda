import { posix } from "node:path";
import { defineDestination, definePlugin, fileSystemOptions, networkFields, placeFile } from "@dre/core/plugin";
import { checkSignIn, sshFields } from "@dre/ssh";
import * as z from "zod";
import { SftpFileSystem } from "./file-system.js";

const fields = z
  .object({
    ...sshFields(),
    accept_unknown_host: z
      .boolean()
      .default(false)
      .meta({ manual: true })
      .describe("Trust a server that the known-hosts file does not list. A changed key is still refused."),
    ...networkFields(),
  })
  .superRefine(checkSignIn);

export const sftp = defineDestination({
  name: "sftp",
  fields,
  options: z.strictObject(fileSystemOptions()),
  files: "each",
  async open(settings, host) {
    const fileSystem = new SftpFileSystem(settings, host);
    const origin = `sftp://${settings.host}${settings.port === 22 ? "" : `:${settings.port}`}`;
    return {
      async deliver(delivery) {
        const path = await placeFile("sftp", fileSystem, delivery);
        return { location: origin + posix.join("/", path) };
      },
      close: () => fileSystem.close(),
    };
  },
});

export default definePlugin({ destinations: [sftp] });
