import type { Destination } from "./destination.js";
import type { Format } from "./format.js";
import type { Source } from "./source.js";

/** Any plugin works with any core of the same version of the contracts. */
export const API_VERSION = 1;

/** A plugin package's default export. Importing it opens nothing and loads no SDK. */
export interface PluginPackage {
  readonly apiVersion: number;
  readonly sources?: readonly Source[];
  readonly formats?: readonly Format[];
  readonly destinations?: readonly Destination[];
}

export function definePlugin(plugins: Omit<PluginPackage, "apiVersion">): PluginPackage {
  return { apiVersion: API_VERSION, ...plugins };
}

// These three only infer the settings' types from their schemas.

export function defineSource<Fields>(source: Source<Fields>): Source<Fields> {
  return source;
}

export function defineFormat<Options, TabOptions>(format: Format<Options, TabOptions>): Format<Options, TabOptions> {
  return format;
}

export function defineDestination<Fields, Options>(
  destination: Destination<Fields, Options>,
): Destination<Fields, Options> {
  return destination;
}
