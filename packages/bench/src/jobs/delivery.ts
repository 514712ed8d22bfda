import { execFile, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, connect, createServer } from "node:net";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { atMost, type Job } from "../job.js";
import { type Command, dre, median, peakMegabytesOf, race, secondsOf } from "../processes.js";
import { writeProject } from "../project.js";
import { type Receiver, receivers } from "../receivers.js";

const ROWS = 1000;
const BYTES_PER_LINE = 1024;

/** A project whose one csv output goes to the receiver. */
function writeDelivery(parent: string, receiver: Receiver, sql: string, { perRow = false } = {}) {
  const destination = { profile: "receiver", path: perRow ? "dre/{{ each.id }}.csv" : "dre/large.csv" };
  const output = {
    format: "csv",
    queries: ["data"],
    destination,
    ...(perRow && { for_each: { query: "ids", key: "id" } }),
  };
  const dir = writeProject(parent, ["csv", receiver.plugin], {
    "reports/bench/bench.yml": { queries: perRow ? ["ids", "data"] : ["data"], output },
    "reports/bench/data.sql": sql,
    ...(perRow && { "reports/bench/ids.sql": `select id from (${sql})` }),
  });
  return {
    dir,
    run: (...args: string[]) => dre("run", "--project-dir", dir, ...args),
    useEntry(entry: object) {
      const connections = { memory: { targets: { dev: { type: "duckdb", install_extensions: false } } } };
      const destinations = { receiver: { targets: { dev: { type: receiver.type, retries: 0, ...entry } } } };
      writeFileSync(join(dir, "profiles.yml"), JSON.stringify({ connections, destinations }));
    },
    /** The folder of the files that the last run wrote. */
    outputFolder() {
      const names = readdirSync(join(dir, "target"), { recursive: true, encoding: "utf8" });
      return dirname(join(dir, "target", names.find((name) => name.endsWith(".csv"))!));
    },
  };
}

/** `--retry-failed` sends a stored file and runs no query, so after a run that could not connect, it is the upload alone. */
export const upload: Job = async function* ({ dir, rounds }) {
  for await (const receiver of receivers()) {
    if (typeof receiver === "string") {
      yield receiver;
      continue;
    }
    const { freePort } = await import("@dre/testkit");
    const closedPort = await freePort();
    const measure = <T>(megabytes: number, work: (retry: Command, peer: Command) => T): T => {
      const line = `select repeat(md5(i::varchar), 32)[:${BYTES_PER_LINE - 2}] as line`;
      const project = writeDelivery(dir, receiver, `${line} from range(${megabytes * 1024}) t(i)`);
      project.useEntry(receiver.entry(closedPort));
      const [node, ...args] = project.run();
      spawnSync(node, args, { stdio: "ignore" });
      project.useEntry(receiver.entry(receiver.port));
      const result = work(project.run("--retry-failed", "last"), receiver.peer(project.outputFolder()));
      rmSync(project.dir, { recursive: true });
      return result;
    };

    const times = Array.from({ length: rounds }, () => measure(1024, (...commands) => commands.map(secondsOf)));
    const medians = [median(times.map(([ours]) => ours!)), median(times.map(([, theirs]) => theirs!))] as const;
    yield atMost(`1 GB to ${receiver.type}, against ${receiver.peerName}`, medians, 1.5, 1);
    const [large, small] = [measure(1024, peakMegabytesOf), measure(256, peakMegabytesOf)];
    const detail = `${large.toFixed(0)} MB / ${small.toFixed(0)} MB`;
    yield {
      label: `${receiver.type}, peak for 1 GB over 256 MB`,
      detail,
      value: large / small,
      unit: "x",
      better: "lower",
      bar: 1.3,
    };
  }
};

/** How many connections `work` makes to a port that leads to the server. */
async function connectionsDuring(serverPort: number, work: (port: number) => Promise<unknown>): Promise<number> {
  let connections = 0;
  const relay = createServer({ noDelay: true }, (client) => {
    const server = connect({ host: "127.0.0.1", port: serverPort, noDelay: true });
    client
      .on("error", () => server.destroy())
      .pipe(server)
      .on("error", () => client.destroy())
      .pipe(client);
    connections++;
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  await work((relay.address() as AddressInfo).port).finally(() => relay.close());
  if (connections === 0) throw new Error("The run delivered nothing.");
  return connections;
}

export const smallDeliveries: Job = async function* ({ dir, rounds }) {
  for await (const receiver of receivers()) {
    if (typeof receiver === "string") {
      yield receiver;
      continue;
    }
    const sql = `select i as id, 'Customer ' || i as name from range(${ROWS}) t(i)`;
    const project = writeDelivery(dir, receiver, sql, { perRow: true });
    const [node, ...args] = project.run();
    const connections = await connectionsDuring(receiver.port, (port) => {
      project.useEntry(receiver.entry(port));
      return promisify(execFile)(node, args, { maxBuffer: Infinity });
    });
    const label = `${receiver.type}, deliveries for each connection`;
    yield {
      label,
      detail: `${ROWS} / ${connections}`,
      value: ROWS / connections,
      unit: "x",
      better: "higher",
      bar: 100,
    };

    project.useEntry(receiver.entry(receiver.port));
    const [seconds] = race(rounds, project.run());
    const [peerSeconds] = race(rounds, receiver.peer(project.outputFolder()));
    yield `The whole run took ${seconds.toFixed(2)} s. ${receiver.peerName} uploads the finished files in ${peerSeconds.toFixed(2)} s.`;
  }
};
