// `on_failure`: one message to each entry, naming the Bindings that failed.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { message as messageFormat } from "../builtin/message.js";
import { jsonLine } from "../config/json.js";
import { escapeMarkdown } from "../config/secrets.js";
import { diagnosticOf } from "../errors/diagnostics.js";
import { counted } from "../errors/nearest.js";
import { labelOf, type Output } from "../project/model.js";
import { History } from "../records/history.js";
import type { RunResults } from "../records/run-results.js";
import { BindingRun, type Run } from "./binding-run.js";
import { Courier } from "./delivery/courier.js";
import { Dispatch } from "./delivery/dispatch.js";
import type { Job, PreparedDestination } from "./job.js";
import { publishDrafts } from "./output/paths.js";
import { Product } from "./output/product.js";
import { writeMessageDraft } from "./output/write.js";

const BINDINGS_NAMED = 20;
const ERROR_LENGTH = 300;
/** After a timeout the process has only seconds left. */
const PATIENCE_AFTER_TIMEOUT_MS = 8000;

export interface Failed {
  readonly job: Job;
  /** Masked already. */
  readonly results: RunResults;
}

function textOf(failures: readonly Failed[], retryCommand: string | null): string {
  const lines = failures.slice(0, BINDINGS_NAMED).map(({ job, results }) => {
    const error = (results.error ?? "").replace(/\s+/g, " ");
    const cut = error.length > ERROR_LENGTH ? `${Array.from(error).slice(0, ERROR_LENGTH).join("")}…` : error;
    return `- **${escapeMarkdown(labelOf(job.plan.binding))}** \`${results.error_code}\`: ${escapeMarkdown(cut)}`;
  });
  if (failures.length > BINDINGS_NAMED) lines.push(`- and ${failures.length - BINDINGS_NAMED} more`);
  return [
    ...lines,
    ...(retryCommand ? ["", `To finish the deliveries: \`${escapeMarkdown(retryCommand)}\``] : []),
  ].join("\n");
}

async function sendNotice(
  run: Run,
  destination: PreparedDestination,
  failures: readonly Failed[],
  retryCommand: string | null,
  dir: string,
): Promise<void> {
  const { job, results } = failures[0]!;
  const { project, reporter } = run.engine;
  const request = { redirectTo: run.request.redirectTo };
  const history = new History(mkdtempSync(join(dir, "notice-")), "notice", "default");
  const bindingRun = new BindingRun(run, job, request, history, history.folderOf(run.id), reporter, results, undefined);
  const output: Output = {
    ...job.plan.binding.outputs[0]!,
    name: "on_failure",
    isMessage: true,
    queries: [],
    forEach: undefined,
  };
  const prepared = {
    output,
    label: "on_failure",
    stem: `failure-${run.id}`,
    extension: ".md",
    format: messageFormat,
    options: { max_rows: 1 },
    tabs: [],
    destinations: [destination],
  };
  const product = new Product(prepared, new Map());
  product.message = {
    title: `${project.settings.name}: ${counted(failures.length, "Binding")} failed (${results.target})`,
    text: textOf(failures, retryCommand),
  };
  try {
    await publishDrafts(bindingRun, product, [await writeMessageDraft(bindingRun, product)]);
    await new Dispatch(bindingRun, undefined).deliver(product);
    if (product.error) throw product.error;
  } catch (error) {
    reporter.diagnose({ ...diagnosticOf(error, "delivery-failed"), severity: "warning" });
  } finally {
    await bindingRun.sessions.close();
  }
}

export async function sendNotices(run: Run, failures: readonly Failed[], retryCommand: string | null): Promise<void> {
  const audiences = new Map<string, { destination: PreparedDestination; failures: Failed[] }>();
  for (const failed of failures) {
    for (const destination of failed.job.onFailure) {
      const { profile, entry, options } = destination;
      const key = jsonLine([
        profile.name,
        entry.path?.text,
        Array.from(options, ([name, node]) => [name, node.plain()]),
      ]);
      const audience = audiences.get(key) ?? { destination, failures: [] };
      audience.failures.push(failed);
      audiences.set(key, audience);
    }
  }
  if (audiences.size === 0) return;

  // The run's own signal may have fired, and its disk may be full: notices need neither.
  const { engine } = run;
  const host = engine.host.signal.aborted
    ? { ...engine.host, signal: AbortSignal.timeout(PATIENCE_AFTER_TIMEOUT_MS) }
    : engine.host;
  const courier = new Courier(engine.endpoints, host);
  const dir = mkdtempSync(join(tmpdir(), "dre-notice-"));
  try {
    for (const audience of audiences.values())
      await sendNotice({ ...run, courier, host }, audience.destination, audience.failures, retryCommand, dir);
  } finally {
    await courier.close();
    rmSync(dir, { recursive: true, force: true });
  }
}
