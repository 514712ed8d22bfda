import { join } from "node:path";
import { atMost, growth, type Job, LINEAR } from "../job.js";
import { dre, peer, race } from "../processes.js";
import { writeProject } from "../project.js";

const reportYaml = (index: number) => `tags: [daily, team_${index % 20}]
vars:
  region: region_${index % 7}
  floor: ${index}
queries:
  - query: summary_${index}
    tab_name: Summary
  - query: detail_${index}
    tab_name: Detail
output:
  format: csv
  delimiter: ";"
  destination:
    profile: archive
    path: "out/{{ run.report }}-{{ run.date.yyyymmdd }}.csv"
`;

function reportFiles(index: number): [string, string][] {
  const dir = `reports/team_${index % 20}/report_${index}`;
  return [
    [`${dir}/report_${index}.yml`, reportYaml(index)],
    [
      `${dir}/summary_${index}.sql`,
      "select '{{ var('region') }}' as region, date '{{ run.date.prev_day.iso }}' as day",
    ],
    [`${dir}/detail_${index}.sql`, "select range as id from range(10) where range >= {{ var('floor') }}"],
  ];
}

function projectOf(parent: string, reports: number, more: Record<string, object> = {}): string {
  return writeProject(parent, ["csv"], {
    ...Object.fromEntries(Array.from({ length: reports }, (_, index) => reportFiles(index)).flat()),
    "profiles.yml": {
      connections: { memory: { targets: { dev: { type: "duckdb", install_extensions: false } } } },
      destinations: { archive: { targets: { dev: { type: "local" } } } },
    },
    ...more,
  });
}

export const largeProject: Job = function* ({ dir, rounds }) {
  const [alone, thousand, tenThousand] = [1, 1000, 10_000].map((reports) => projectOf(dir, reports));
  const [validate, parse, runAmong, runAlone] = race(
    rounds,
    dre("validate", "--project-dir", thousand!),
    peer("parse-yaml.cjs", join(thousand!, "reports")),
    dre("run", "report_0", "--project-dir", thousand!),
    dre("run", "report_0", "--project-dir", alone!),
  );
  yield atMost("validate 1,000 reports, against parsing", [validate, parse], 3, 1.5);
  yield atMost("run 1 of 1,000, against alone + parsing", [runAmong, runAlone + parse], 1.25);
  const [larger] = race(rounds, dre("validate", "--project-dir", tenThousand!));
  yield growth("validate ten times the reports", [larger, validate], "s", LINEAR);
};

const TIMINGS = [
  { cron: "30 6 * * mon-fri" },
  { every: { weeks: 1 }, starting: "2029-01-03", at: "07:15" },
  { rrule: "FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=3", at: "05:45" },
  { cron: "0 2 * * *", except: ["2029-12-25"] },
];

export const schedules: Job = function* ({ dir, rounds }) {
  const yearOf = (count: number) => {
    const entries = Array.from({ length: count }, (_, index) => ({
      name: `schedule_${index}`,
      report: `report_${index}`,
      timezone: ["America/Chicago", "Europe/Oslo", "UTC"][index % 3],
      ...TIMINGS[index % TIMINGS.length],
    }));
    const project = projectOf(dir, count, { "schedules.yml": entries });
    const year = ["--from", "2029-01-01", "--to", "2030-01-01"];
    return dre("schedule", "ls", ...year, "--output", "json", "--project-dir", project);
  };
  yield growth("a year of 500 schedules, against 50", race(rounds, yearOf(500), yearOf(50)), "s", LINEAR);
};
