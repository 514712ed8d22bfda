import { posix } from "node:path";
import { defineDestination, definePlugin, fileSystemOptions, isLoopback, placeFile, warnOnce } from "@dre/core/plugin";
import * as z from "zod";
import { ftpFields } from "./settings.js";

export const ftp = defineDestination({
  name: "ftp",
  fields: ftpFields,
  options: z.strictObject(fileSystemOptions()),
  files: "each",
  async open(settings, host) {
    if (!settings.passive) await warnOnce(host, "FTP's active mode is not offered: `passive: false` is ignored.");
    if (settings.tls === "none" && !isLoopback(settings.host)) {
      await warnOnce(host, `With \`tls: none\`, the password and the files go to ${settings.host} unencrypted.`);
    }
    const { FtpFileSystem } = await import("./file-system.js");
    const fileSystem = new FtpFileSystem(settings, host);
    const origin = `ftp://${settings.host}${settings.port === 21 ? "" : `:${settings.port}`}`;
    return {
      async deliver(delivery) {
        const path = await placeFile("ftp", fileSystem, delivery);
        return { location: origin + posix.join("/", path) };
      },
      close: () => fileSystem.close(),
    };
  },
});

export default definePlugin({ destinations: [ftp] });
