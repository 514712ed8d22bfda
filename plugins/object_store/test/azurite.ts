import { createRequire } from "node:module";
import { BlobServiceClient, StorageSharedKeyCredential } from "@azure/storage-blob";
import { freePort, type LocalServer, newDeliveryId, serverDir, startProcess } from "@dre/testkit";

export const [account_name, access_key] = ["dre", Buffer.from("a test key").toString("base64")];

export async function startAzurite(dir = serverDir(), ...extra: string[]): Promise<LocalServer> {
  const port = await freePort();
  const main = createRequire(import.meta.url).resolve("azurite/dist/src/blob/main.js");
  const flags = `--blobHost 127.0.0.1 --blobPort ${port} --inMemoryPersistence --disableTelemetry --skipApiVersionCheck --silent`;
  const env = { AZURITE_ACCOUNTS: `${account_name}:${access_key}` };
  return startProcess({ command: process.execPath, args: [main, ...flags.split(" "), ...extra], env, port, dir });
}

export async function newContainer(server: LocalServer) {
  const endpoint = `http://127.0.0.1:${server.port}`;
  const service = new BlobServiceClient(
    `${endpoint}/${account_name}`,
    new StorageSharedKeyCredential(account_name, access_key),
  );
  const { containerClient: client } = await service.createContainer(newDeliveryId());
  async function files() {
    const found: Record<string, Buffer> = {};
    for await (const { name } of client.listBlobsFlat())
      found[name] = await client.getBlobClient(name).downloadToBuffer();
    return found;
  }
  return { client, files, place: { account_name, endpoint, container: client.containerName } };
}
