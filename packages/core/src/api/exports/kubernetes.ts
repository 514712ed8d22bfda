import { stringify } from "yaml";
import { sha256 } from "../../config/files.js";
import { type ExportedSchedule, type Exporter, type ExportSettings, HEADER } from "./job.js";

const MAX_USUAL_SHARDS = 4;
const LONGEST_NAME = 52;

/** A Job's name ends in the minute it was scheduled for, so a pod that is retried hours later is for the same firing. */
const START = `minute="\${JOB_NAME##*-}"
case "$minute" in "" | *[!0-9]*) ;; *) DRE_RUN_AT="$(date -u -d "@$((minute * 60))" +%Y-%m-%dT%H:%M:%SZ)"; export DRE_RUN_AT ;; esac
exec "$@" --shard "$JOB_COMPLETION_INDEX/$DRE_SHARDS"
`;

/** Kubernetes expands $(NAME) in a container's command, and reads $$ as a dollar. */
const inert = (text: string) => text.replaceAll("$", "$$$$");

/** A DNS label. Where that loses something of the name, a hash keeps two names apart. */
function labelOf(...parts: string[]): string {
  const label = parts
    .join("-")
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, "-")
    .replace(/^-|-$/g, "");
  if (label === parts.join("-").replaceAll("_", "-") && label.length <= LONGEST_NAME) return label;
  return `${label.slice(0, LONGEST_NAME - 7).replace(/-$/, "")}-${sha256(parts.join("\n")).slice(0, 6)}`;
}

function cronJobOf({ schedule, argv, ticks }: ExportedSchedule, project: string, settings: ExportSettings): object {
  const {
    image = `${labelOf(project)}:latest`,
    workdir = "/project",
    targetPath = "/var/lib/dre",
    shards = Math.min(MAX_USUAL_SHARDS, schedule.bindings.length),
  } = settings;
  const { cron, timezone } = ticks("zones");
  const container = {
    name: "dre",
    image,
    workingDir: workdir,
    command: ["sh", "-c", START, "sh", ...argv, "--if-due", "--once", "--target-path", targetPath].map(inert),
    env: [
      { name: "JOB_NAME", valueFrom: { fieldRef: { fieldPath: "metadata.labels['batch.kubernetes.io/job-name']" } } },
      { name: "DRE_SHARDS", value: String(shards) },
    ],
    envFrom: [{ secretRef: { name: labelOf("dre", project), optional: true } }],
    volumeMounts: [{ name: "target", mountPath: targetPath }],
  };
  const pod = {
    restartPolicy: "Never",
    containers: [container],
    volumes: [{ name: "target", persistentVolumeClaim: { claimName: labelOf("dre", project) } }],
  };
  return {
    apiVersion: "batch/v1",
    kind: "CronJob",
    metadata: { name: labelOf("dre", project, schedule.name) },
    spec: {
      schedule: cron,
      timeZone: timezone === "UTC" ? "Etc/UTC" : timezone,
      suspend: !schedule.enabled,
      concurrencyPolicy: "Forbid",
      jobTemplate: {
        spec: {
          completionMode: "Indexed",
          completions: shards,
          parallelism: shards,
          backoffLimitPerIndex: 2,
          podReplacementPolicy: "Failed",
          template: { spec: pod },
        },
      },
    },
  };
}

export const kubernetes: Exporter = (schedules, { settings: { name } }, settings) => {
  const claim = {
    apiVersion: "v1",
    kind: "PersistentVolumeClaim",
    metadata: { name: labelOf("dre", name) },
    spec: { accessModes: ["ReadWriteMany"], resources: { requests: { storage: "10Gi" } } },
  };
  // Kubernetes reads YAML 1.1, where a bare `no` or `on` is a boolean.
  const documents = [claim, ...schedules.map((exported) => cronJobOf(exported, name, settings))].map((object) =>
    stringify(object, { lineWidth: 0, version: "1.1" }),
  );
  return `# ${HEADER}
# The image holds DRE and the project. The volume is where DRE remembers what it has delivered, so a retried pod sends nothing twice.
---
${documents.join("---\n")}`;
};
