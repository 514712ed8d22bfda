// Profile entries joined with their plugins.
import type { ProfileEntry, Role } from "../config/profile-entry.js";
import type { Profiles } from "../config/profiles.js";
import type { Masker } from "../config/secrets.js";
import { type Diagnostic, Diagnostics, failure } from "../errors/diagnostics.js";
import { DreError, type Place } from "../errors/error.js";
import type { Host } from "../plugin/host.js";
import type { RetryPolicy } from "../plugin/retrying.js";
import type { PluginOf, Plugins } from "../registry/plugins.js";

const KINDS = { connection: "source", destination: "destination" } as const;

type PluginFor<R extends Role> = PluginOf<(typeof KINDS)[R]>;

export interface Endpoint<R extends Role> {
  readonly entry: ProfileEntry;
  readonly plugin: PluginFor<R>;
  /** The engine reads the retry settings among them. */
  readonly fields: RetryPolicy;
}

interface Checked {
  readonly fields: unknown;
  readonly diagnostics: readonly Diagnostic[];
}

export class Endpoints {
  private readonly checked = new Map<ProfileEntry, Promise<Checked>>();

  constructor(
    readonly profiles: Profiles,
    private readonly plugins: Plugins,
    readonly masker: Masker,
    private readonly host: Pick<Host, "resolvePath">,
  ) {}

  /** Undefined for `{deliver: false}`, and for a package that is declared but not installed. */
  async pluginOf<R extends Role>(role: R, entry: ProfileEntry): Promise<PluginFor<R> | undefined> {
    return entry.type === null ? undefined : this.plugins.find(KINDS[role], entry.type, entry.node.get("type")?.at);
  }

  /** Has the entry's plugin check its fields, once. An unset variable is only a warning here. */
  check(entry: ProfileEntry): Promise<Checked> {
    const checkOnce = async (): Promise<Checked> => {
      const diagnostics = new Diagnostics();
      const plugin = await this.pluginOf(entry.role, entry);
      const resolvePath = (path: string) => this.host.resolvePath(path);
      const fields = plugin && (await entry.parse(plugin.fields, { diagnostics, masker: this.masker, resolvePath }));
      return { fields, diagnostics: diagnostics.all };
    };
    if (!this.checked.has(entry)) this.checked.set(entry, checkOnce());
    return this.checked.get(entry)!;
  }

  /** An entry that is ready to use. Throws its first problem otherwise. */
  async get<R extends Role>(role: R, name: string, at?: Place): Promise<Endpoint<R>> {
    const entry = this.profiles.entry(role, name, at);
    const [plugin, { fields, diagnostics }] = [await this.pluginOf(role, entry), await this.check(entry)];
    if (plugin && fields !== undefined) return { entry, plugin, fields: fields as RetryPolicy };
    const problem = diagnostics.find(({ severity, code }) => severity === "error" || code === "unset-env-var");
    if (problem) throw new DreError(problem.message, problem);
    throw failure(
      "plugin-not-installed",
      `The plugin of the ${role} "${name}" is not installed.`,
      at,
      "Run `dre deps`.",
    );
  }
}
