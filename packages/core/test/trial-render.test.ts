import { describe, expect, test } from "vitest";
import { xlsx } from "../../../plugins/xlsx/src/index.js";
import { writeFixture } from "../../testkit/src/index.js";
import { project, refusal, report } from "./support/project.js";

const SQL = "select 1 as id, 'a-b' as code";
const to = (path) => ({ destination: { profile: "store", path } });
const withOutput = (output, yaml = {}, files = {}) => project({ ...report(SQL, { output, ...yaml }), ...files });
const perRow = { for_each: { query: "q", key: "id" }, format: "message", text: "x" };
const MACROS = {
  "macros/m.sql": `{% set seen = [] %}
{% macro keep(value) %}{% do seen.append(value) %}{% endmacro %}
{% macro kept() %}{{ "%d" % seen | map("string") | map("int", none) | first }}{% endmacro %}
{% macro code() %}{{ results.q.first.code }}{% endmacro %}
{% macro broken() %}{{ nope }}{% endmacro %}`,
};

describe("a template that fails whatever the data", () => {
  test.each([
    to("{{ run.date.prev_month.format('%B') }}.csv"),
    to("{{ results.q.value }}/{{ env_var('OUT', 'out') }}/{{ nope | upper }}.csv"),
    to("{% if true %}{{ broken() }}{% endif %}.csv"),
    { destination: { profile: "mail", to: "a@example.org", subject: "{{ var('client').uper() }}" } },
    { ...perRow, file_name: "{{ each.id }}-{{ nope | upper }}.md" },
    { format: "message", text: "{{ results.q.value }} {{ 1 + 'a' }}" },
    { when: "var('client')", ...to("{{ nope }}") },
  ])("is found by validate, and stops a run before its queries: %j", async (output) => {
    const subject = withOutput(output, { vars: { client: "acme" } }, MACROS);
    expect(await subject.codes()).toEqual(["render-failed"]);
    expect(await refusal(subject.run())).toBe("render-failed");
  });

  test("is found in a PDF's properties", async () => {
    const files = { "dependencies.yml": { plugins: ["duckdb", "document"] } };
    expect(await withOutput({ format: "pdf", author: "{{ nope }}" }, {}, files).codes()).toEqual(["render-failed"]);
  });

  test("is reported once when its filter is unknown", async () => {
    expect(await withOutput(to("{{ 'a' | uper }}")).codes()).toEqual(["jinja-syntax"]);
  });

  test.each([{ when: "var('regions')" }, { when: false }, { format: "message", text: "{{ var('regions') | join }}" }])(
    "is only a warning where the output may be skipped: %j",
    async (gate) => {
      const subject = withOutput({ ...gate, ...to("{{ var('regions')[0] }}.txt") }, { vars: { regions: [] } });
      expect(await subject.codes()).toEqual(["~render-failed"]);
      expect(await subject.runOne()).toMatchObject({ status: "success" });
    },
  );
});

describe("a template that fails only on a guess", () => {
  test.each([
    "{% if results.q.value %}a{% else %}{{ nope }}{% endif %}",
    "{{ 'a' if results.q.value else nope }}",
    "{% set ids = [] %}{% for row in results.q.rows %}{% do ids.append(row.id) %}{% endfor %}{{ ids.pop() }}",
    "{{ code().split('-').pop(1) }}",
    "{{ keep(results.q.value) }}{{ kept() }}",
    "{{ 'a' if connection.type == 'duckdb' else nope }}",
    "{{ 'a' if destination.name else nope }}",
  ])("passes validate, and runs: %s", async (path) => {
    const subject = withOutput(to(`${path}.csv`), {}, MACROS);
    expect(await subject.codes()).toEqual([]);
    expect(await subject.runOne()).toMatchObject({ status: "success" });
  });

  test.each([
    "{{ run.schedule.upper() }}",
    "{{ run.scheduled_at.year }}",
    "{{ var('region', none).upper() }}",
    "{{ env_var('BUCKET', none).upper() }}",
  ])("passes validate when a schedule or the environment may mend it: %s", async (path) => {
    const schedules = { "schedules.yml": [{ name: "daily", report: "r", cron: "0 6 * * *", vars: { region: "eu" } }] };
    expect(await withOutput(to(`${path}.csv`), {}, schedules).codes()).toEqual([]);
  });
});

describe("a template binding's value", () => {
  const withValue = async (value) =>
    project({
      "reports/r/q.sql": SQL,
      "reports/r/t.xlsx": await writeFixture(xlsx, [{ query: "S", columns: [], rows: [] }]),
      "reports/r/r.yml": `queries: [q]
output:
  format: xlsx
  template:
    file: t.xlsx
    bindings:
      - { sheet: S, cell: A1, value: "{{ run.report }}" }
      - { sheet: S, cell: A2, value: "${value}" }`,
    });

  test("is blamed on its own line by validate", async () => {
    expect(await (await withValue("{{ nope | upper }}")).problems()).toEqual(["render-failed reports/r/r.yml:8"]);
  });

  test("is blamed on its own line during a run", async () => {
    const { error } = await (await withValue("{{ results.q.first.nope }}")).runOne();
    expect(error).toContain("reports/r/r.yml:8");
  });
});
