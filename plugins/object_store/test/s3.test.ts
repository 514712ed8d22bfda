import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import {
  GetObjectCommand,
  HeadObjectCommand,
  ListMultipartUploadsCommand,
  ListObjectsV2Command,
  S3Client,
} from "@aws-sdk/client-s3";
import {
  describeDestination,
  describeNeeding,
  FaultProxy,
  fileFixture,
  minioNeeds,
  mockHttp,
  newDeliveryId,
  parseSettings,
  program,
  type S3Server,
  startMinio,
  tempDir,
  testHost,
  testSender,
} from "@dre/testkit";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { s3 } from "../src/index.js";

const rclone = program("rclone");
const one = (path: string, options = {}) => ({ path, options, files: [fileFixture("a.csv", "1")] });

// Nothing of this machine's own AWS configuration may take part.
for (const name of Object.keys(process.env).filter((name) => /^AWS_(?!EC2_METADATA_DISABLED)/.test(name)))
  vi.stubEnv(name, undefined);
for (const name of ["AWS_CONFIG_FILE", "AWS_SHARED_CREDENTIALS_FILE"]) vi.stubEnv(name, "missing");
vi.stubEnv("AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED", "true");

describeNeeding([...minioNeeds, rclone], "MinIO", () => {
  let server: S3Server;
  let reader: S3Client;
  let anonymous: object;
  let fields: object;
  beforeAll(async () => {
    server = await startMinio();
    const { endpoint, bucket, accessKeyId, secretAccessKey } = server;
    reader = new S3Client({
      endpoint,
      forcePathStyle: true,
      region: "us-east-1",
      credentials: { accessKeyId, secretAccessKey },
    });
    anonymous = { endpoint, allow_http: true, bucket };
    fields = { ...anonymous, access_key_id: accessKeyId, secret_access_key: secretAccessKey };
  });
  afterAll(() => server.stop());

  async function objectsUnder(Prefix: string) {
    const { Contents = [] } = await reader.send(new ListObjectsV2Command({ Bucket: server.bucket, Prefix }));
    const read = async (Key: string) => {
      const { Body } = await reader.send(new GetObjectCommand({ Bucket: server.bucket, Key }));
      return [Key.slice(Prefix.length), Buffer.from(await Body!.transformToByteArray())];
    };
    return Object.fromEntries(await Promise.all(Contents.map(({ Key }) => read(Key!))));
  }

  describeDestination(s3, {
    faults: ["network", "credentials", "throttling"],
    async receiver() {
      const [proxy, prefix] = [await FaultProxy.start(server.port), `${newDeliveryId()}/`];
      return {
        proxy,
        fields: { ...fields, endpoint: proxy.url },
        wrongCredentials: { secret_access_key: "wrong-secret" },
        folder: `s3://${server.bucket}/${prefix}`,
        files: () => objectsUnder(prefix),
      };
    },
  });

  test("a bare key goes to the profile's bucket, with its content type, and rclone reads it", async () => {
    const { location } = await testSender(s3, fields).deliver(one("bare/a b+c.csv"));
    expect(location).toBe("s3://reports/bare/a b+c.csv");
    expect((await reader.send(new HeadObjectCommand({ Bucket: "reports", Key: "bare/a b+c.csv" }))).ContentType).toBe(
      "text/csv",
    );
    const { endpoint, accessKeyId, secretAccessKey } = server;
    const remote = `:s3,provider=Minio,endpoint='${endpoint}',access_key_id=${accessKeyId},secret_access_key=${secretAccessKey}:`;
    const { stdout } = await promisify(execFile)(rclone.path!, ["cat", `${remote}reports/bare/a b+c.csv`], {
      env: { HOME: tempDir() },
    });
    expect(stdout).toBe("1");
  });

  test("a bucket in the path wins, and a missing one is named", async () => {
    const { message, details } = await testSender(s3, fields).failure(one("s3://elsewhere/a.csv"));
    expect(message).toMatch(/s3:\/\/elsewhere\/a.csv.*NoSuchBucket/);
    expect(details.retryable).toBe(false);
  });

  test("of large uploads that race, one wins, and no unfinished parts remain", async () => {
    const race = (fill: number) =>
      testSender(s3, fields).deliver({
        ...one("race.csv", { if_exists: "error" }),
        files: [fileFixture("a.csv", Buffer.alloc(9 << 20, fill))],
      });
    const outcomes = await Promise.allSettled([race(1), race(2)]);
    expect(outcomes.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
    const { Uploads = [] } = await reader.send(
      new ListMultipartUploadsCommand({ Bucket: "reports", Prefix: "race.csv" }),
    );
    expect(Uploads).toEqual([]);
  });

  test("`link_expires` gives a link to the name used, which needs no credentials", async () => {
    const { deliver } = testSender(s3, fields);
    await deliver({ ...one("linked ü.csv"), files: [fileFixture("a.csv", "old")] });
    const { url } = await deliver(one("linked ü.csv", { link_expires: "2d", if_exists: "number" }));
    expect(new URL(url!).searchParams.get("X-Amz-Expires")).toBe("172800");
    expect(await (await fetch(url!)).text()).toBe("1");
    expect((await fetch(url!.split("?")[0]!)).status).toBe(403);
  });

  test("credentials come from the host's environment, a profile, or credential_process", async () => {
    const { accessKeyId, secretAccessKey } = server;
    const [credentials, config, answer] = ["credentials", "config", "answer"].map((name) => join(tempDir(), name));
    writeFileSync(credentials!, `[keys]\naws_access_key_id=${accessKeyId}\naws_secret_access_key=${secretAccessKey}\n`);
    writeFileSync(answer!, JSON.stringify({ Version: 1, AccessKeyId: accessKeyId, SecretAccessKey: secretAccessKey }));
    writeFileSync(config!, `[profile process]\ncredential_process=cat ${answer}\n`);
    const files = { AWS_SHARED_CREDENTIALS_FILE: credentials, AWS_CONFIG_FILE: config };
    const send = (name: string, env: object, own = {}) =>
      testSender(s3, { ...anonymous, ...own }, testHost({ env })).deliver(one(`chain/${name}`));
    await send("env", {
      AWS_ACCESS_KEY_ID: accessKeyId,
      AWS_SECRET_ACCESS_KEY: secretAccessKey,
      AWS_PROFILE: "absent",
    });
    await send("named", { ...files, AWS_ACCESS_KEY_ID: "no", AWS_SECRET_ACCESS_KEY: "no" }, { profile: "keys" });
    await send("process", { ...files, AWS_PROFILE: "process" });
    expect(Object.keys(await objectsUnder("chain/"))).toEqual(["env", "named", "process"]);
  });

  test("with no credentials anywhere, it fails at once and lists what it tried", async () => {
    const { message, details } = await testSender(s3, anonymous).failure(one("a.csv"));
    expect(message).toMatch(/AWS_ACCESS_KEY_ID.*SSO.*instance roles/);
    expect(details).toEqual({ kind: "auth", hint: expect.any(String) });
  });
});

const keys = { access_key_id: "id", secret_access_key: "secret", allow_http: true, bucket: "b" };
const errorBody = (code: string) => `<Error><Code>${code}</Code><Message>No.</Message></Error>`;

test("follows a redirect to the bucket's region, and signs the link for it", async () => {
  const { url: endpoint } = await mockHttp(({ headers }) =>
    headers.authorization!.includes("/eu-west-2/")
      ? {}
      : { status: 301, headers: { "x-amz-bucket-region": "eu-west-2" }, body: errorBody("PermanentRedirect") },
  );
  const { url } = await testSender(s3, { ...keys, endpoint }).deliver(one("a.csv", { link_expires: 60 }));
  expect(new URL(url!).searchParams.get("X-Amz-Credential")).toContain("/eu-west-2/");
});

test("a concurrent write can be tried again", async () => {
  const { url: endpoint } = await mockHttp(() => ({ status: 409, body: errorBody("ConditionalRequestConflict") }));
  expect((await testSender(s3, { ...keys, endpoint }).failure(one("a.csv"))).details.retryable).toBe(true);
});

test("an account that cannot read makes no numbered copy of what may be its own file", async () => {
  const store = await mockHttp(({ method }) => ({ status: method === "PUT" ? 412 : 403 }));
  const delivery = { ...one("a.csv", { if_exists: "number" }), repeated: true };
  const { details } = await testSender(s3, { ...keys, endpoint: store.url }).failure(delivery);
  expect(details).toMatchObject({ unconfirmed: true, retryable: false });
  expect(store.requests.map(({ method }) => method)).toEqual(["PUT", "HEAD"]);
});

test.each([
  ["gs://b/a.csv", "is not a path of s3"],
  ["s3://b", "is not a path of s3"],
  ["a.csv", "names no valid bucket"],
  ["s3://b/../c/a.csv", "`..` folder"],
])("refuses the path %s without a request", async (path, problem) => {
  const store = await mockHttp(() => ({}));
  expect(
    (await testSender(s3, { ...keys, bucket: undefined, endpoint: store.url }).failure(one(path))).message,
  ).toContain(problem);
  expect(store.requests).toEqual([]);
});

test("refuses conflicting settings offline", async () => {
  await expect(parseSettings(s3.fields, { access_key_id: "a" })).rejects.toThrow("secret_access_key: is required");
  await expect(parseSettings(s3.fields, { endpoint: "http://store.test" })).rejects.toThrow("allow_http");
  await expect(parseSettings(s3.options, { link_expires: "8d" })).rejects.toThrow("7d");
});
