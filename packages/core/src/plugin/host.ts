export type LogLevel = "warn" | "info" | "debug";

/** What the engine lends a plugin. */
export interface Host {
  readonly projectDir: string;
  readonly env: Readonly<Record<string, string | undefined>>;
  /** True when a person is at the terminal. Otherwise a plugin fails rather than waits for one. */
  readonly interactive: boolean;
  /** Aborts when the run is cancelled or times out. Work in progress stops promptly, on the server too. */
  readonly signal: AbortSignal;
  log(level: LogLevel, message: string): void;
  /** Makes a path absolute: `~/` is the home folder, and a relative path starts at the project. */
  resolvePath(path: string): string;
  /**
   * One value for the whole run, such as a browser or a parsed template. Start the key with the plugin's name.
   * A failed `create` is forgotten, and `close` runs when the run ends.
   */
  shared<T>(key: string, create: () => Promise<T>, close?: (value: T) => Promise<void>): Promise<T>;
}
