import { chmodSync } from "node:fs";
import { dirname } from "node:path";
import { describe, expect, test } from "vitest";
import { parse, parseAllDocuments } from "yaml";
import { describeNeeding, program } from "../../testkit/src/index.js";
import { exportSchedules } from "../src/index.js";
import { cliPath, project, report, runProgram } from "./support/project.js";

/** Means something to a shell, to cron, to GitHub, to Kubernetes and to Airflow's templates. */
const AWKWARD = `it's 100% $(touch x) \`id\` \${{ 1 }} {{ ds }} "q" \\n`;
/** 21:30 on Friday 5 January 2024 in Chicago. Airflow runs nothing for a future date. */
const FIRING = "2024-01-06T03:30:00+00:00";

function scheduledProject() {
  const output = {
    format: "message",
    text: "{{ var('note') | safe }}",
    destination: { profile: "chat", channel: "{{ run.set }} {{ run.date.iso }}" },
  };
  const subject = project(
    {
      ...report("select 1", { sets: [{ name: "east" }, { name: "west" }], output }),
      "schedules.yml": [
        { name: "weekly", report: "r", cron: "30 21 * * fri", timezone: "America/Chicago" },
        {
          name: "Month_End",
          report: "r",
          set: "east",
          rrule: "FREQ=MONTHLY;BYMONTHDAY=-1",
          at: "02:15",
          timezone: "Europe/Oslo",
        },
        { name: "paused", report: "r", cron: "@daily", enabled: false },
      ],
      ".bin/dre": `#!/bin/sh\nexec "${process.execPath}" "${cliPath}" "$@"\n`,
    },
    { DRE_RUN_DATE: "" },
  );
  chmodSync(subject.path(".bin/dre"), 0o755);
  const env = { ...subject.env, PATH: `${subject.path(".bin")}:${subject.env.PATH}` };
  return {
    ...subject,
    exported: (to, options) => exportSchedules(subject.optionsOf({ to, vars: { note: AWKWARD }, ...options })),
    start: ([command, ...args], more) => runProgram(command, args, { cwd: subject.dir, env: { ...env, ...more } }),
    expectEachSentOnce() {
      const sent = subject.arrived().map(({ text, options }) => [options.channel, text]);
      expect(sent.sort(([a], [b]) => a.localeCompare(b))).toEqual([
        ["east 2024-01-05", AWKWARD],
        ["west 2024-01-05", AWKWARD],
      ]);
    },
  };
}

test("a crontab line runs what is due, once", async () => {
  const subject = scheduledProject();
  const text = await subject.exported("crontab");
  const lines = text.split("\n").filter((line) => /^[^#]/.test(line));
  expect(lines.map((line) => line.split(" dre ")[0])).toEqual(["30 * * * *", "15 * * * *"]);
  expect(text).not.toMatch(/[^\\]%/);
  for (const line of [...lines, ...lines]) {
    const command = line.replace(/^(\S+ ){5}/, "").replaceAll("\\%", "%");
    expect((await subject.start(["sh", "-c", command], { DRE_RUN_AT: FIRING })).code).toBe(0);
  }
  subject.expectEachSentOnce();
});

describe("kubernetes", () => {
  test("a CronJob's pods, retried, deliver each Binding once", async () => {
    const subject = scheduledProject();
    const text = await subject.exported("kubernetes", { targetPath: subject.path("volume") });
    const [claim, weekly, ...others] = parseAllDocuments(text, { version: "1.1" }).map((document) => document.toJS());
    for (const { metadata } of [claim, weekly, ...others])
      expect(metadata.name).toMatch(/^[a-z\d][a-z\d-]{0,50}[a-z\d]$/);
    expect(others.map(({ spec }) => spec.suspend)).toEqual([false, true]);
    expect(weekly.spec).toMatchObject({
      schedule: "30 21 * * fri",
      timeZone: "America/Chicago",
      jobTemplate: { spec: { completionMode: "Indexed", completions: 2 } },
    });

    const command = weekly.spec.jobTemplate.spec.template.spec.containers[0].command.map((word) =>
      word.replaceAll("$$", "$"),
    );
    const job = { JOB_NAME: `${weekly.metadata.name}-${Date.parse(FIRING) / 60_000}`, DRE_SHARDS: "2" };
    for (const index of "0101")
      expect((await subject.start(command, { ...job, JOB_COMPLETION_INDEX: index })).code).toBe(0);
    subject.expectEachSentOnce();
  });
});

test("a GitHub job's command runs the firing once, with its arguments intact", async () => {
  const subject = scheduledProject();
  const { on, jobs } = parse(await subject.exported("github"));
  expect(on.schedule).toEqual([{ cron: "30 2,3 * * *" }, { cron: "15 0,1 * * *" }]);
  const command = jobs.weekly.steps.find(({ name }) => name === "Run").run.replaceAll("${{ '${{' }}", () => "${{");
  for (const late of ["03:47", "05:02"])
    await subject.start(["bash", "-c", command], { DRE_RUN_AT: `2024-01-06T${late}:00Z` });
  subject.expectEachSentOnce();
});

const actionlint = program("actionlint");
describeNeeding([actionlint], "the GitHub workflow", () => {
  test("passes actionlint", async () => {
    const subject = scheduledProject();
    subject.write({ ".github/workflows/dre.yml": await subject.exported("github") });
    expect(await subject.start([actionlint.path, ".github/workflows/dre.yml"])).toMatchObject({ code: 0, stdout: "" });
  });
});

const airflow = program("airflow");
describeNeeding([airflow], "the Airflow DAG", () => {
  test("runs under Airflow, and a second run sends nothing", { timeout: 240_000 }, async () => {
    const subject = scheduledProject();
    subject.write({ ".airflow/dags/dre.py": await subject.exported("airflow") });
    const env = {
      AIRFLOW_HOME: subject.path(".airflow"),
      AIRFLOW__CORE__LOAD_EXAMPLES: "False",
      AIRFLOW__USAGE_DATA_COLLECTION__ENABLED: "False",
      SCARF_ANALYTICS: "false",
      PATH: `${subject.path(".bin")}:${dirname(airflow.path)}:${subject.env.PATH}`,
    };
    const testRun = ["dags", "test", "dre_demo.weekly", FIRING];
    for (const args of [["db", "migrate"], testRun, testRun]) {
      const { code, stdout, stderr } = await subject.start([airflow.path, ...args], env);
      expect(code, stdout + stderr).toBe(0);
    }
    subject.expectEachSentOnce();
  });
});
