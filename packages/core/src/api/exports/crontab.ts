import { failure } from "../../errors/diagnostics.js";
import { shellCommand } from "../../run/shell.js";
import { type Exporter, HEADER } from "./job.js";

/** cron turns a bare % into a line break, and has no way to write a real one. */
function cronCommand(words: readonly string[]): string {
  if (words.some((word) => /[\r\n]/.test(word)))
    throw failure("invalid-usage", "A crontab cannot hold a value that has a line break.");
  return shellCommand(words).replaceAll("%", "'\\%'");
}

export const crontab: Exporter = (
  schedules,
  project,
  { workdir = project.root, targetPath = project.targetPath.value },
) => {
  const lines = schedules.map(({ schedule, argv, ticks }) => {
    const command = cronCommand([
      ...argv,
      "--if-due",
      "--once",
      "--project-dir",
      workdir,
      "--target-path",
      targetPath,
      "--quiet",
    ]);
    return `${schedule.enabled ? "" : "# paused: "}${ticks("nothing").cron} ${command}\n`;
  });
  return `# ${HEADER}
# Each line starts DRE every hour, whatever this machine's timezone, and DRE runs only what is due.
# The target path must persist: it is where DRE remembers what it has delivered.
${lines.join("")}`;
};
