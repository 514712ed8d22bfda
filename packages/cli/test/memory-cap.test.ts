// Input past a limit is refused by name, in a process too small to hold what that input would grow to.
import { expect, test } from "vitest";
import { project, report } from "../../core/test/support/project.js";

const aliases = Array.from(
  { length: 9 },
  (_, level) => `x-${level + 1}: &a${level + 1} [${Array(10).fill(`*a${level}`).join()}]`,
);

test.each([
  ["16 MB", report(`select 1 --${"x".repeat(17 * 2 ** 20)}`)],
  [
    "million nodes",
    { ...report("select 1"), "reports/r/r.yml": ["x-0: &a0 x", ...aliases, "queries: [q]"].join("\n") },
  ],
  [
    "200 levels",
    { ...report("select 1"), "reports/r/r.yml": `queries: [q]\nmeta: ${"[".repeat(20_000)}${"]".repeat(20_000)}` },
  ],
  ["200 levels", report("{% macro again() %}{{ again() }}{% endmacro %}{{ again() }}")],
  ["64 MB", report("{{ 'x' * 10 ** 10 }}")],
  ["64 MB", report("{% for _ in range(100000) %}{{ 'x' * 100000 }}{% endfor %}")],
  ["limit", report("{{ range(10 ** 10) | list }}")],
  ["limit", report("{{ [1] * 10 ** 10 }}")],
  ["50 million", report("{% for a in range(100000) %}{% for b in range(100000) %}{% endfor %}{% endfor %}")],
])("%s (%#)", async (limit, files) => {
  const { code, stderr } = await project(files).cli(["validate"], {
    env: { NODE_OPTIONS: "--max-old-space-size=200" },
  });
  expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringContaining(limit) });
});
