import { stringify } from "yaml";
import { failure } from "../../errors/diagnostics.js";
import { isYaml } from "../../project/files.js";
import type { Project } from "../../project/model.js";
import { shellCommand } from "../../run/shell.js";
import { type ExportedSchedule, type Exporter, type ExportSettings, HEADER } from "./job.js";

/** GitHub starts scheduled runs late when it is busy. */
const PATIENCE = "3h";
const SHORTEST_INTERVAL_MINUTES = 5;

const expression = (text: string) => `\${{ ${text} }}`;
/** GitHub would evaluate this sequence wherever it stands. */
const inert = (text: string) => text.replaceAll("${{", () => expression("'${{'"));

const PREPARE = `if [ "$(gh api "repos/$GITHUB_REPOSITORY" --jq .private)" != true ]; then
  echo "The cache would expose this public repository's report files." >&2
  exit 1
fi
# A re-run keeps its first start time, so it is for the same firing.
echo "DRE_RUN_AT=$(gh api "repos/$GITHUB_REPOSITORY/actions/runs/$GITHUB_RUN_ID" --jq .created_at)" >> "$GITHUB_ENV"
echo "EARLIER_ATTEMPT=$((GITHUB_RUN_ATTEMPT - 1))" >> "$GITHUB_ENV"
`;

/** The variables that the project's YAML reads without a default. */
function secretsOf({ files }: Project): Record<string, string> {
  const texts = files.all.filter(isYaml).map((file) => files.text(file));
  const names = texts.flatMap((text) =>
    Array.from(text.matchAll(/env_var\(\s*\\?['"]((?!GITHUB_)[A-Za-z_]\w*)\\?['"]\s*\)/g), ([, name]) => name!),
  );
  return Object.fromEntries([...new Set(names)].sort().map((name) => [name, expression(`secrets.${name}`)]));
}

function cronOf({ ticks, schedule }: ExportedSchedule): string {
  const { cron } = ticks("utc");
  const minutes = ticks("nothing").cron.split(" ")[0]!.split(",").map(Number);
  const isTooFrequent = minutes.some(
    (minute, index) => !((minutes[index + 1] ?? minutes[0]! + 60) - minute >= SHORTEST_INTERVAL_MINUTES),
  );
  if (isTooFrequent)
    throw failure(
      "invalid-usage",
      `GitHub starts a workflow at most every ${SHORTEST_INTERVAL_MINUTES} minutes, and "${schedule.name}" fires more often.`,
    );
  return cron;
}

function jobOf(
  exported: ExportedSchedule,
  project: Project,
  { workdir = ".", install, targetPath }: ExportSettings,
): object {
  const { name } = exported.schedule;
  const path = targetPath === undefined ? `${expression("runner.temp")}/dre-target` : inert(targetPath);
  const keyOf = (attempt: string) => `dre-${name}-${expression("github.run_id")}-${expression(attempt)}`;
  return {
    if: `github.event.schedule == '${cronOf(exported)}'`,
    "runs-on": "ubuntu-latest",
    concurrency: { group: `dre-${name}` },
    steps: [
      { name: "Find the firing", env: { GH_TOKEN: expression("github.token") }, run: PREPARE },
      {
        name: "Restore what was delivered",
        if: "github.run_attempt == 1",
        uses: "actions/cache/restore@v4",
        with: { path, key: keyOf("github.run_attempt"), "restore-keys": `dre-${name}-` },
      },
      {
        name: "Restore the earlier attempt, or stop",
        if: "github.run_attempt != 1",
        uses: "actions/cache/restore@v4",
        with: { path, key: keyOf("env.EARLIER_ATTEMPT"), "fail-on-cache-miss": true },
      },
      {
        id: "restored",
        name: "Make the target path",
        env: { DRE_TARGET_PATH: path },
        run: 'mkdir -p "$DRE_TARGET_PATH"',
      },
      { uses: "actions/checkout@v4" },
      { uses: "actions/setup-node@v4", with: { "node-version": 22 } },
      {
        name: "Install DRE",
        env: { DRE_INSTALL: install === undefined ? expression("vars.DRE_INSTALL") : inert(install) },
        run: 'npm install -g --install-links "${DRE_INSTALL:?Set the repository variable DRE_INSTALL to the tarball or git URL of DRE}"',
      },
      {
        name: "Run",
        env: { DRE_TARGET_PATH: path, ...secretsOf(project) },
        run: inert(shellCommand([...exported.argv, `--if-due=${PATIENCE}`, "--once", "--project-dir", workdir])),
      },
      {
        name: "Remember what was delivered",
        if: "always() && steps.restored.outcome == 'success'",
        uses: "actions/cache/save@v4",
        with: { path, key: keyOf("github.run_attempt") },
      },
    ],
  };
}

export const github: Exporter = (schedules, project, settings) => {
  const active = schedules.filter(({ schedule }) => schedule.enabled);
  if (active.length === 0)
    throw failure("invalid-usage", "Every schedule is paused, and a workflow needs at least one job.");
  const workflow = {
    name: inert(`DRE ${project.settings.name}`),
    on: { schedule: [...new Set(active.map(cronOf))].map((cron) => ({ cron })) },
    permissions: { contents: "read", actions: "read" },
    jobs: Object.fromEntries(active.map((exported) => [exported.schedule.name, jobOf(exported, project, settings)])),
  };
  return `# ${HEADER}
# Times are in UTC and cover both sides of daylight saving; DRE runs only what is due.
# The target path persists through the Actions cache, so that a re-run sends nothing twice.
${stringify(workflow, { lineWidth: 0, aliasDuplicateObjects: false })}`;
};
