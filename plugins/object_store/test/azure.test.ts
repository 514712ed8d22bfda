import { chmodSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { BlobServiceClient, ContainerSASPermissions, StorageSharedKeyCredential } from "@azure/storage-blob";
import {
  createCertificate,
  describeDestination,
  describeNeeding,
  FaultProxy,
  fileFixture,
  type LocalServer,
  mockHttp,
  openssl,
  parseSettings,
  serverDir,
  tempDir,
  testSender,
} from "@dre/testkit";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { azureBlob } from "../src/index.js";
import { access_key, account_name, newContainer, startAzurite } from "./azurite.js";

const one = (path = "a.csv", options = {}) => ({ path, options, files: [fileFixture("a.csv", "1")] });

let server: LocalServer;
beforeAll(async () => void (server = await startAzurite()));
afterAll(() => server.stop());

describeDestination(azureBlob, {
  faults: ["network", "credentials", "throttling"],
  async receiver() {
    const [{ files, place }, proxy] = await Promise.all([newContainer(server), FaultProxy.start(server.port)]);
    const fields = { ...place, access_key, endpoint: proxy.url };
    return { proxy, files, fields, wrongCredentials: { access_key: "wrong-secret" } };
  },
});

test("signs in with a connection string, and warns of a second method", async () => {
  const { client, place } = await newContainer(server);
  const connection_string = `DefaultEndpointsProtocol=http;AccountName=dre;AccountKey=${access_key};BlobEndpoint=${place.endpoint}/dre;`;
  const { deliver, host } = testSender(azureBlob, { connection_string, access_key: "unused" });
  expect((await deliver(one(`az://${place.container}/x/a.csv`))).location).toBe(`az://${place.container}/x/a.csv`);
  expect((await client.getBlobClient("x/a.csv").getProperties()).contentType).toBe("text/csv");
  expect(host.warnings).toEqual([expect.stringContaining("ignores `access_key`")]);
});

test.each(["", "?"])("signs in with a SAS token that starts with %j, which cannot sign a link", async (start) => {
  const { client, place, files } = await newContainer(server);
  const signed = await client.generateSasUrl({
    permissions: ContainerSASPermissions.parse("cw"),
    expiresOn: new Date(Date.now() + 600_000),
  });
  const { deliver, failure } = testSender(azureBlob, { ...place, sas_token: start + signed.split("?")[1] });
  expect(await deliver(one())).toEqual({ location: `az://${place.container}/a.csv` });
  expect((await failure(one("b.csv", { link_expires: "1h" }))).message).toContain("SAS token");
  expect(Object.keys(await files())).toEqual(["a.csv"]);
});

test("`link_expires` gives a link that reads and cannot write", async () => {
  const { place } = await newContainer(server);
  const { url } = await testSender(azureBlob, { ...place, access_key }).deliver(one("a ü.csv", { link_expires: "1h" }));
  expect(await (await fetch(url!)).text()).toBe("1");
  expect((await fetch(url!, { method: "DELETE" })).status).toBe(403);
});

test("a missing container is named", async () => {
  const { place } = await newContainer(server);
  const { message } = await testSender(azureBlob, { ...place, access_key }).failure(one("az://missing/a.csv"));
  expect(message).toContain("ContainerNotFound");
});

test("a conflict other than a taken name is not numbered", async () => {
  const store = await mockHttp(() => ({
    status: 409,
    headers: { "content-type": "application/xml" },
    body: "<Error><Code>BlobImmutableDueToPolicy</Code><Message>No.</Message></Error>",
  }));
  const { failure } = testSender(azureBlob, { account_name, access_key, container: "c", endpoint: store.url });
  expect((await failure(one("a.csv", { if_exists: "number" }))).message).toContain("BlobImmutableDueToPolicy");
});

test("an entry without a way to sign in lists them", async () => {
  await expect(parseSettings(azureBlob.fields, { account_name })).rejects.toThrow(/sas_token.*use_azure_cli/);
});

describeNeeding([openssl], "Azurite with tokens", () => {
  const expires = Math.floor(Date.now() / 1000) + 3600;
  const claims = {
    aud: "https://storage.azure.com",
    iss: "https://sts.windows.net/t/",
    iat: 1,
    nbf: 1,
    exp: expires,
    oid: "o",
    tid: "t",
  };
  const token = `${[{ alg: "HS256" }, claims].map((part) => Buffer.from(JSON.stringify(part)).toString("base64url")).join(".")}.x`;

  test("signs in with the Azure CLI or a managed identity, and signs a link with either", async () => {
    const dir = serverDir();
    const { certPath, keyPath } = createCertificate(dir);
    const secure = await startAzurite(dir, "--oauth", "basic", "--cert", certPath, "--key", keyPath);
    onTestFinished(() => secure.stop());
    const bin = tempDir();
    writeFileSync(
      join(bin, "az"),
      `#!/bin/sh\necho '${JSON.stringify({ accessToken: token, expires_on: expires })}'\n`,
    );
    chmodSync(join(bin, "az"), 0o755);
    // With these two, the SDK asks this address, as on App Service, and never the metadata service.
    const identity = await mockHttp(() => ({
      json: { access_token: token, expires_on: String(expires), token_type: "Bearer" },
    }));
    vi.stubEnv("IDENTITY_ENDPOINT", identity.url).stubEnv("IDENTITY_HEADER", "header");
    vi.stubEnv("PATH", bin + delimiter + process.env.PATH).stubEnv("NODE_TLS_REJECT_UNAUTHORIZED", "0");
    onTestFinished(() => void vi.unstubAllEnvs());
    const endpoint = `https://127.0.0.1:${secure.port}/${account_name}`;
    await new BlobServiceClient(endpoint, new StorageSharedKeyCredential(account_name, access_key)).createContainer(
      "reports",
    );

    for (const method of ["use_azure_cli", "use_managed_identity"]) {
      const { deliver } = testSender(azureBlob, { account_name, endpoint, container: "reports", [method]: true });
      const { url } = await deliver(one(method, { link_expires: "1h" }));
      expect(await (await fetch(url!)).text()).toBe("1");
    }
    expect(identity.requests).toHaveLength(1);
  });
});

test("a proxy's error page is reported by its status alone", async () => {
  const proxy = await mockHttp(() => ({ status: 404, headers: { "content-type": "text/html" }, body: "No such page" }));
  const { failure } = testSender(azureBlob, { account_name, access_key, container: "c", endpoint: proxy.url });
  expect((await failure(one())).message).toBe("For az://c/a.csv, the store answered HTTP 404.");
});
