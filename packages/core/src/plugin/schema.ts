type PathSegment = PropertyKey | { readonly key: PropertyKey };

export interface SchemaIssue {
  /** Names fields, never values. The engine adds the key and the place. */
  readonly message: string;
  readonly path?: readonly PathSegment[] | undefined;
  /** `code` replaces the engine's code for this problem. */
  readonly params?: { readonly code?: string } | undefined;
}

type SchemaResult<T> = { readonly value: T; readonly issues?: undefined } | { readonly issues: readonly SchemaIssue[] };

/**
 * A Standard Schema that can describe itself as JSON Schema, as every zod object can.
 * It is the one declaration of a plugin's settings: validation, defaults, editor completion and docs come from it.
 */
export interface Schema<T> {
  readonly "~standard": {
    readonly validate: (value: unknown) => SchemaResult<T> | Promise<SchemaResult<T>>;
    readonly jsonSchema: { readonly input: (options: { readonly target: "draft-07" }) => Record<string, unknown> };
  };
}

/** What the engine reads from a setting's metadata, given in zod as `.meta({ ... })`. */
export interface SettingFlags {
  /** Hidden from templates and masked in everything DRE prints. */
  readonly secret?: boolean;
  /** A file that must exist. The plugin receives its absolute path. */
  readonly file?: boolean;
  /** `dre init` does not ask for it. */
  readonly manual?: boolean;
  /** A destination option that lists blocks and components. The plugin receives `RenderedComponent`s. */
  readonly components?: boolean;
  /** With `components`: the `type`s of object whose text is markup, where data must not form a link or a mention. */
  readonly markupTypes?: readonly string[];
  /** A destination option in which `<`, `>` and `&` are markup. The engine writes them as entities in query data. */
  readonly entities?: boolean;
}
