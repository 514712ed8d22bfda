import { expect, test } from "vitest";
import { on, profiles, project, report } from "./support/project.js";

const slow = (threads) => on({ type: "slow", threads });
const under = (names) => names.split(" ").map((profile, index) => ({ name: `s${index}`, profile }));

/** The most Bindings that were running at once. */
async function busiest(connections, yaml, options, sql = "wait 100") {
  const subject = project({ ...profiles(connections), ...report(sql, yaml) });
  expect((await subject.run({ set: "all", ...options })).status).toBe("success");
  let running = 0;
  return Math.max(...subject.events.map(({ event }) => (running += { binding_start: 1, binding_end: -1 }[event] ?? 0)));
}

test.each([
  ["no entry sets threads", { a: slow(), b: slow() }, {}, 1],
  ["each entry has its own limit", { a: slow(2), b: slow(2) }, {}, 4],
  ["the variable caps the run", { a: slow(2), b: slow(2) }, { env: { DRE_THREADS: "1" } }, 1],
  ["the flag beats the variable", { a: slow(2), b: slow(2) }, { env: { DRE_THREADS: "1" }, threads: 3 }, 3],
])("Bindings on two connections, when %s", async (_, connections, options, most) => {
  expect(await busiest(connections, { sets: under("a b a b a b") }, options)).toBe(most);
});

test("a Binding takes a slot on every entry that it uses", async () => {
  const yaml = { sets: under("a a a"), queries: ["x", { query: "y", profile: "b" }] };
  expect(await busiest({ a: slow(3), b: slow(1) }, yaml, {}, { x: "wait 1", y: "wait 1" })).toBe(1);
});

test.each([
  [":memory:", 2],
  ["file.duckdb", 1],
])("DuckDB at %s with two threads runs %i at once", async (path, most) => {
  const connections = { a: on({ type: "duckdb", path, threads: 2 }) };
  expect(await busiest(connections, { sets: under("a a a") }, {}, "select 1")).toBe(most);
});

test.each([
  ["compile", {}],
  ["validate", { live: true }],
  ["run", { dryRun: true }],
])("%s with %j holds one session at a time", async (command, options) => {
  const subject = project({
    ...profiles({ a: slow(3) }),
    ...report("select {{ run_query('wait 20')[0].n }}", { sets: under("a a a") }),
  });
  await subject[command]({ set: "all", ...options });
  expect(
    subject
      .probed()
      .map(({ event }) => event)
      .join(" "),
  ).toBe(Array(3).fill("session sql closed").join(" "));
});

test("a Binding's queries go one by one in their listed order, across connections too", async () => {
  const queries = ["z", { query: "m", profile: "b" }, "a"];
  const subject = project({
    ...profiles({ a: slow(3), b: slow(3) }),
    ...report({ a: "wait 1", m: "wait 2", z: "wait 50" }, { profile: "a", queries }),
  });
  await subject.run();
  expect(subject.probed("sql").map(({ sql }) => sql)).toEqual(["wait 50", "wait 2", "wait 1"]);
  expect(subject.events.flatMap(({ event, query }) => (event === "query" ? query : []))).toEqual(["z", "m", "a"]);
});
