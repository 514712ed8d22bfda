import { builtIns } from "../builtin/index.js";
import { resolveFrom } from "../config/files.js";
import type { Inputs } from "../config/inputs.js";
import { Profiles } from "../config/profiles.js";
import type { Host } from "../plugin/host.js";
import { SharedValues } from "../plugin/shared-values.js";
import type { Project } from "../project/model.js";
import { Endpoints } from "../query/endpoints.js";
import { Plugins } from "../registry/plugins.js";
import { Resolver } from "../registry/resolver.js";
import type { Reporter } from "./events.js";

export interface EngineOptions {
  /** False forbids downloads. Default true. */
  readonly autoInstall?: boolean | undefined;
  /** Whether a person is at the terminal, for browser sign-ins. `DRE_INTERACTIVE` overrides it. Default false. */
  readonly interactive?: boolean | undefined;
}

/** What one command shares among its Bindings: the project, its profiles and plugins, and the way to speak. */
export class Engine {
  readonly profiles: Profiles;
  readonly plugins: Plugins;
  readonly endpoints: Endpoints;
  readonly host: Host;
  readonly mayInstall: boolean;
  private readonly shared = new SharedValues();

  constructor(
    readonly project: Project,
    readonly reporter: Reporter,
    signal: AbortSignal,
    options: EngineOptions,
    inputs: Inputs = project.inputs,
  ) {
    const { root, lock, network, diagnostics, masker } = project;
    const { env } = inputs;
    this.mayInstall = options.autoInstall !== false;
    this.host = {
      projectDir: root,
      env,
      interactive: env.DRE_INTERACTIVE ? env.DRE_INTERACTIVE === "1" : options.interactive === true,
      signal,
      log: reporter.log,
      resolvePath: (path) => resolveFrom(root, path, env),
      shared: (key, create, close) => this.shared.get(key, create, close),
    };
    this.profiles = new Profiles(inputs, diagnostics);
    this.plugins = new Plugins(new Resolver(root, lock, network, diagnostics), builtIns, env);
    this.endpoints = new Endpoints(this.profiles, this.plugins, masker, this.host);
  }

  /** `whenAbsent` grades a declared package that is missing and may not be installed. */
  resolvePlugins(whenAbsent: "error" | "warn"): Promise<void> {
    return this.plugins.resolve(
      this.project.plugins,
      { install: this.mayInstall },
      this.project.diagnostics,
      whenAbsent,
    );
  }

  close(): Promise<void> {
    return this.shared.close();
  }
}
