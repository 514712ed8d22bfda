import { describe, expect, test } from "vitest";
import { sha256 } from "../src/config/files.js";
import { Masker } from "../src/config/secrets.js";
import { history } from "../src/index.js";
import { on, profiles, project, report, settings } from "./support/project.js";

const SECRET = "hunter2-pass";
const env = { DRE_SECRET_P: SECRET };
const SQL = "select '{{ env_var('DRE_SECRET_P') }}' as p";
const COMPILED = "target/compiled/r/default/q.sql";

test.each([
  [{ DRE_SECRET_A: "" }, "a  b", "a  b"],
  [{ DRE_SECRET_A: "abcd", DRE_SECRET_B: "abcdefgh" }, "abcdefgh abcd", "***** *****"],
  [{ DRE_SECRET_A: 'say "hi"\n' }, '{"a":"say \\"hi\\"\\n"}', '{"a":"*****"}'],
  [{ DRE_SECRET_A: "snake_case*" }, "snake\\_case\\*", "*****"],
  [{ DRE_SECRET_A: "two\n  lines" }, "two lines", "*****"],
  [{ DRE_SECRET_A: "o'clock\\" }, "'o''clock\\' 'o\\'clock\\\\'", "'*****' '*****'"],
  [{ OTHER: "abcd" }, "abcd", "abcd"],
])("with %j, %j is shown as %j", (variables, text, masked) => expect(new Masker(variables).mask(text)).toBe(masked));

describe("compiled SQL", () => {
  test("is masked, beside the hash of the real text", async () => {
    const subject = project(report(SQL), env);
    await subject.compile();
    expect([subject.read(COMPILED), subject.read(`${COMPILED}.sha256`).trim()]).toEqual([
      "select '*****' as p",
      sha256(`select '${SECRET}' as p`),
    ]);
  });

  test("is left as it is under mask_secrets: false, and so is the manifest", async () => {
    const subject = project({ ...report(SQL, { vars: { p: SECRET } }), ...settings({ mask_secrets: false }) }, env);
    await subject.compile();
    for (const file of [COMPILED, "target/manifest.json"]) expect(subject.read(file)).toContain(SECRET);
  });
});

test("the database's words are withheld for a statement that holds a secret", async () => {
  const { error } = await project(report("select error(upper('{{ env_var('DRE_SECRET_P') }}'))"), env).runOne();
  expect(error).toContain("withheld");
  expect(error).not.toMatch(/hunter/i);
});

test("a plugin's log lines are withheld for a statement that holds a secret, and for no other", async () => {
  const subject = project(report("shout {{ env_var('DRE_SECRET_P') }}; shout hello", { profile: "slow" }), env);
  await subject.run();
  expect(subject.said("warn")).toBe("SHOUT HELLO");
});

test("a snapshot and a long message's summary are masked, and the delivered message is not", async () => {
  const padded = (length) => `${"x".repeat(length)} {{ env_var('DRE_SECRET_P') }}`;
  const output = [50, 70, 90, 110].map((length) => ({
    name: `m${length}`,
    format: "message",
    text: padded(length),
    destination: { profile: "chat" },
  }));
  const subject = project(report(`select 1 as "{{ env_var('DRE_SECRET_P') }}"`, { output }), env);
  await subject.run();
  expect(subject.arrived()[0].text).toContain(SECRET);
  expect(subject.read("target/schema/r/default.json")).toContain("*****");
  expect(JSON.stringify(subject.events)).not.toContain("hunt");
});

test("history masks a value that has become a secret since the run", async () => {
  const subject = project(report("select 1", { sets: [{ name: SECRET }] }));
  await subject.run();
  expect(await history(subject.optionsOf({ report: "r", env }))).toMatchObject([{ binding: "*****" }]);
});

test("env_var() in a profile makes a secret of a secret field, and of no other", async () => {
  const entry = { type: "store", label: "{{ env_var('HOST') }}", token: "{{ env_var('TOKEN') }}" };
  const subject = project({
    ...profiles({}, { store: on(entry) }),
    ...report("select 'host.test t0ken'", { output: { destination: { profile: "store" } } }),
  });
  await subject.compile({ env: { HOST: "host.test", TOKEN: "t0ken" } });
  expect(subject.read(COMPILED)).toBe("select 'host.test *****'");
});
