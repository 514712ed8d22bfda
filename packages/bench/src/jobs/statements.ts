import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { fasterBy, type Job } from "../job.js";
import { type Command, dre, execute, packageDir, race, secondsOf } from "../processes.js";

/** Every tenth statement, which leaves out the longest. */
const SAMPLE_EVERY = 10;

function copyExample(dir: string, name: string): string {
  cpSync(join(packageDir, "../../examples/statements"), join(dir, name), {
    recursive: true,
    filter: (path) => !/[/\\](target|out)$/.test(path),
  });
  return join(dir, name);
}

/** The same statements as HTML files, made before the peer's clock starts. */
function writePages(project: string): string[] {
  const report = join(project, "reports/statements/statements.yml");
  writeFileSync(
    report,
    readFileSync(report, "utf8")
      .replace(/^ +(subject|password): .*\n/gm, "")
      .replaceAll("pdf", "html"),
  );
  execute(dre("run", "--project-dir", project));
  return readdirSync(join(project, "out"))
    .sort()
    .map((name) => join(project, "out", name));
}

/** DRE also queries, tests, renders, encrypts and delivers. The peer only prints, and keeps its profile warm. */
export const statements: Job = function* ({ dir, rounds }) {
  const chromium = process.env.DRE_BROWSER ?? "chromium";
  try {
    execute([chromium, "--version"]);
  } catch {
    yield "Left out: it needs `chromium` on the PATH.";
    return;
  }
  const print = (page: string): Command => [
    chromium,
    ..."--headless --no-sandbox --disable-gpu --no-pdf-header-footer --no-proxy-server".split(" "),
    "--host-resolver-rules=MAP * ~NOTFOUND",
    `--user-data-dir=${join(dir, "profile")}`,
    `--print-to-pdf=${page}.pdf`,
    pathToFileURL(page).href,
  ];
  const pages = writePages(copyExample(dir, "html"));
  const sample = pages.filter((_, index) => (index + 1) % SAMPLE_EVERY === 0);
  execute(print(pages[0]!));
  const sampled = sample.reduce((seconds, page) => seconds + secondsOf(print(page)), 0);
  // Chromium exits 0 even when it has printed nothing.
  for (const page of sample) statSync(`${page}.pdf`);
  const [ours] = race(rounds, dre("run", "--project-dir", copyExample(dir, "pdf")));
  yield `The peer's time is that of ${sample.length} statements, scaled to ${pages.length}.`;
  yield fasterBy(
    `${pages.length} PDFs, faster than a Chromium each`,
    [ours, (sampled * pages.length) / sample.length],
    5,
  );
};
