// What every command of the library does first and last.
import { type InputOptions, type Inputs, resolveInputs } from "../config/inputs.js";
import { Masker } from "../config/secrets.js";
import { type Diagnostic, diagnosticOf, ProjectError, withPlace } from "../errors/diagnostics.js";
import { load } from "../project/load.js";
import type { Project } from "../project/model.js";
import { Cancellation } from "../run/cancellation.js";
import { Engine, type EngineOptions } from "../run/engine.js";
import { type Listener, Reporter } from "../run/events.js";

export interface CommandOptions extends InputOptions, EngineOptions {
  readonly signal?: AbortSignal | undefined;
  readonly onEvent?: Listener | undefined;
}

export class Command {
  readonly masker: Masker;
  readonly reporter: Reporter;
  readonly cancellation: Cancellation;
  private readonly engines: Engine[] = [];
  private resolved: Inputs | undefined;

  private constructor(private readonly options: CommandOptions) {
    this.masker = new Masker(options.env ?? process.env);
    this.reporter = new Reporter(this.masker, options.onEvent ? [options.onEvent] : []);
    this.cancellation = new Cancellation(options.signal);
  }

  /** Whatever keeps the command from its result is thrown as a ProjectError, with secrets masked. */
  static async perform<T>(options: CommandOptions, action: (command: Command) => Promise<T>): Promise<T> {
    const command = new Command(options);
    try {
      return await action(command);
    } catch (error) {
      const { signal } = command.cancellation;
      const diagnostics =
        error instanceof ProjectError
          ? error.diagnostics
          : [diagnosticOf(signal.aborted ? signal.reason : error, "run-failed")];
      throw new ProjectError(command.presentable(diagnostics), { cause: error });
    } finally {
      await Promise.all(command.engines.map((engine) => engine.close()));
      command.cancellation.dispose();
    }
  }

  get inputs(): Inputs {
    this.resolved ??= resolveInputs(this.options);
    return this.resolved;
  }

  /** `install` lets missing macro packages be cloned, unless the options forbid it. */
  load({ install = false, rendersAll = false } = {}): Promise<Project> {
    const { masker, cancellation, reporter, options } = this;
    return load(this.inputs, {
      masker,
      rendersAll,
      signal: cancellation.signal,
      log: reporter.log,
      onListed: (files) => reporter.emit("debug", `Reading ${files} project files`, { event: "project", files }),
      install: install && options.autoInstall !== false,
    });
  }

  engine(project: Project, inputs?: Inputs): Engine {
    const engine = new Engine(project, this.reporter, this.cancellation.signal, this.options, inputs);
    this.engines.push(engine);
    return engine;
  }

  /** Masked, in the order of files and lines, and each problem once however many reports it touches. */
  presentable(diagnostics: readonly Diagnostic[]): Diagnostic[] {
    const once = new Map(diagnostics.map((diagnostic) => [`${diagnostic.code} ${withPlace(diagnostic)}`, diagnostic]));
    const fileOf = ({ at }: Diagnostic) => at?.file ?? "";
    const sorted = [...once.values()].sort((a, b) =>
      fileOf(a) === fileOf(b) ? (a.at?.line ?? 0) - (b.at?.line ?? 0) : fileOf(a) < fileOf(b) ? -1 : 1,
    );
    return this.masker.maskDeep(sorted);
  }
}

/** Those of the whole project and of these reports. */
export function concerning(project: Project, reports: ReadonlySet<string> = new Set()): Diagnostic[] {
  return project.diagnostics.all.filter(({ report }) => report === undefined || reports.has(report));
}

export const isError = ({ severity }: Diagnostic) => severity === "error";

export function requireNoErrors(diagnostics: readonly Diagnostic[]): void {
  if (diagnostics.some(isError)) throw new ProjectError(diagnostics);
}
