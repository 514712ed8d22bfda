import { sha256 } from "../../config/files.js";
import { labelOf } from "../../project/model.js";
import { narrowingTo } from "../occurrences.js";
import { type Exporter, HEADER } from "./job.js";

/** A JSON string or list of strings is also Python's. */
const python = (value: string | readonly string[]): string =>
  typeof value === "string" ? JSON.stringify(value) : `[${value.map(python).join(", ")}]`;

function idOf(name: string): string {
  const id = name.replace("/", ".");
  return /^[\w-]+(\.[\w-]+)?$/.test(id) && !name.includes(".") && id.length <= 200
    ? id
    : `${id.replace(/[^\w-]+/g, "_").slice(0, 200)}_${sha256(name).slice(0, 6)}`;
}

export const airflow: Exporter = (
  schedules,
  project,
  { workdir = project.root, targetPath = project.targetPath.value },
) => {
  const dags = schedules.map(({ schedule, argv, ticks }) => {
    const { cron, timezone } = ticks("zones");
    const tasks = schedule.bindings.map(
      (binding) =>
        `    dre_task(${python(idOf(labelOf(binding)))}, ${python([...argv, ...narrowingTo(binding, project)])})\n`,
    );
    return `with DAG(
    ${python(idOf(`dre_${project.settings.name}/${schedule.name}`))},
    schedule=${schedule.enabled ? `CronTriggerTimetable(${python(cron)}, timezone=${python(timezone)})` : "None"},
    start_date=datetime(2000, 1, 1, tzinfo=timezone.utc),
    catchup=False,
    max_active_runs=1,
    tags=["dre"],
):
${tasks.join("")}`;
  });
  return `# ${HEADER}
import os
import subprocess
from datetime import datetime, timedelta, timezone

from airflow import DAG
from airflow.timetables.trigger import CronTriggerTimetable

try:
    from airflow.providers.standard.operators.python import PythonOperator
except ImportError:  # Airflow 2
    from airflow.operators.python import PythonOperator

PROJECT_DIR = ${python(workdir)}
# Every worker must see this folder, and it must persist: it is where DRE remembers what it has
# delivered, so that a retried task sends nothing twice.
TARGET_PATH = ${python(targetPath)}


def dre_task(task_id, argv):
    # The arguments reach DRE through neither a shell nor Airflow's templates.
    def run(logical_date=None):
        run_at = (logical_date or datetime.now(timezone.utc)).isoformat()
        command = [*argv, "--if-due", "--once", "--target-path", TARGET_PATH]
        env = {**os.environ, "DRE_RUN_AT": run_at}
        with subprocess.Popen(
            command, cwd=PROJECT_DIR, env=env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8"
        ) as process:
            for line in process.stdout:
                print(line, end="")
        if process.returncode:
            raise RuntimeError(f"dre exited with {process.returncode}")

    return PythonOperator(task_id=task_id, python_callable=run, retries=2, retry_delay=timedelta(minutes=5))


${dags.join("\n")}`;
};
