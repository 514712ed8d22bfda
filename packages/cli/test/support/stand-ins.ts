// A loopback server for each type of profile entry. Each gives:
//   fields   what replaces the entry's address and account
//   secret   the value of the variables that the entry reads
//   env, files   credentials where the entry expects them
//   arrived  for a destination: what has reached it
import { generateKeyPairSync } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { onTestFinished } from "vitest";
import { mockFiles, VOLUME } from "../../../../plugins/databricks/test/files-mock.js";
import { startSmtp } from "../../../../plugins/email/test/smtp-server.js";
import { mockChat, PATH } from "../../../../plugins/google_chat/test/chat-mock.js";
import { access_key, newContainer, startAzurite } from "../../../../plugins/object_store/test/azurite.js";
import { mockGcs } from "../../../../plugins/object_store/test/gcs-mock.js";
import { mockSlack } from "../../../../plugins/slack/test/slack-mock.js";
import { mockTeams } from "../../../../plugins/teams/test/teams-mock.js";
import {
  filesUnder,
  mockHttp,
  startMariaDb,
  startMinio,
  startOpenSsh,
  startPostgres,
  startVsftpd,
} from "../../../testkit/src/index.js";
import { MockBigQuery, MockDatabricks, MockSnowflake } from "../../../warehouse/src/mocks/index.js";

const host = "127.0.0.1";
const inHome = (path) => path.replace("~", ".home");

/** The one statement that the mock warehouses answer. */
export const PROBE_SQL = "select 42 as n";

async function started(starting) {
  const server = await starting;
  onTestFinished(() => server.stop());
  return server;
}

async function warehouse(mock) {
  mock.answer(PROBE_SQL, mock.table({ n: "integer" }, [["42"]]));
  return started(mock.start());
}

async function database(starting) {
  const { entry, certPath } = await started(starting);
  const { password, ...fields } = entry;
  return { fields, secret: password, certificate: readFileSync(certPath) };
}

async function sshServer({ private_key_path }) {
  const { port, username, home, userKey, hostKeys } = await started(startOpenSsh());
  return {
    fields: { host, port, username, host_key_fingerprint: hostKeys.ed25519.fingerprint },
    files: { [inHome(private_key_path)]: readFileSync(userKey.path) },
    arrived: () => Object.keys(filesUnder(home)),
  };
}

const connections = {
  duckdb: ({ path }) => ({ files: { [`${path}/../.keep`]: "" } }),
  mysql: () => database(startMariaDb()),
  async postgres({ ssh, sslrootcert }) {
    const { fields, secret, certificate } = await database(startPostgres());
    if (!ssh) return { fields, secret, files: { [sslrootcert]: certificate } };
    const bastion = await sshServer(ssh);
    return { fields: { ...fields, ssh: { ...ssh, ...bastion.fields } }, secret, files: bastion.files };
  },
  // A key file's sign-in goes to an address built into Google's library, so a token takes its place.
  bigquery: async () => ({ fields: { ...(await warehouse(new MockBigQuery())).entry, keyfile: undefined } }),
  async databricks() {
    const { token, ...fields } = (await warehouse(new MockDatabricks())).entry;
    return { fields, env: { DATABRICKS_TOKEN: token } };
  },
  async snowflake({ private_key_path }) {
    const mock = await warehouse(new MockSnowflake());
    mock.accepts = (login) => login.AUTHENTICATOR === "SNOWFLAKE_JWT";
    const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
    return {
      fields: { ...mock.entry, password: undefined },
      files: { [inHome(private_key_path)]: privateKey.export({ format: "pem", type: "pkcs8" }) },
    };
  },
};

const destinations = {
  sftp: sshServer,
  async ftp() {
    const { port, username, password, home } = await started(startVsftpd());
    const fields = { host, port, username, tls_accept_invalid_certs: true };
    return { fields, secret: password, arrived: () => Object.keys(filesUnder(home)) };
  },
  async email({ oauth }) {
    const { port, mails } = await startSmtp();
    const tokens = oauth && (await mockHttp(() => ({ json: { access_token: "granted", expires_in: 3600 } })));
    const fields = { host, port, tls_accept_invalid_certs: true, oauth: oauth && { ...oauth, token_url: tokens.url } };
    return { fields, secret: "right", arrived: () => mails };
  },
  async s3() {
    const { endpoint, bucket, folder, accessKeyId, secretAccessKey } = await started(startMinio());
    return {
      fields: { endpoint, bucket, allow_http: true },
      env: { AWS_ACCESS_KEY_ID: accessKeyId, AWS_SECRET_ACCESS_KEY: secretAccessKey },
      arrived: () => readdirSync(folder),
    };
  },
  async gcs() {
    const { url, objects } = await mockGcs();
    return { fields: { endpoint: url, bucket: "reports" }, arrived: () => [...objects.keys()] };
  },
  async azure_blob() {
    const { place, files } = await newContainer(await started(startAzurite()));
    return { fields: { ...place, access_key }, arrived: async () => Object.keys(await files()) };
  },
  async databricks() {
    const { url, under } = await mockFiles();
    return { fields: { host: url, token: "right" }, arrived: () => Object.keys(under(VOLUME)) };
  },
  async slack() {
    const { url, posts } = await mockSlack();
    return { fields: { api_url: `${url}/api` }, secret: "xoxb-right", arrived: () => posts };
  },
  async teams() {
    const { url, cards } = await mockTeams();
    return { secret: `${url}/?sig=right`, arrived: () => cards };
  },
  async google_chat() {
    const { url, texts } = await mockChat();
    return { secret: `${url}${PATH}right`, arrived: () => texts };
  },
  async webhook() {
    const { url, requests } = await mockHttp(() => ({ status: 204 }));
    return { fields: { url }, secret: "key", arrived: () => requests };
  },
};

export const standIns = { connections, destinations };
