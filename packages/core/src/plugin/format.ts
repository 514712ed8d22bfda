import type { Column, ResultStream } from "../data/batch.js";
import type { Value } from "../data/builder.js";
import type { Row } from "../data/rows.js";
import type { Host } from "./host.js";
import type { Schema } from "./schema.js";

/** A kind of file, chosen by an output's `format`. */
export interface Format<Options = unknown, TabOptions = unknown> {
  readonly name: string;
  /** Without the dot. */
  readonly extension: string;
  /** True when an output may not change the extension. */
  readonly fixedExtension?: boolean;
  readonly mediaType: string;
  /** The output's keys that the engine does not own. If it declares `template`, `template.file` arrives absolute. */
  readonly options: Schema<Options>;
  /** Set when `template.file` is Jinja, which the engine then checks and renders. Such a format keeps empty tables. */
  readonly templateLanguage?: "html";
  /** The query entry's keys that this format reads, such as `anchor` and `columns`. The others are left out. */
  readonly tabOptions?: Schema<TabOptions>;
  /** True when one file holds all of an output's tables. Otherwise `write` is called for each table in turn. */
  combinesTables?(options: Options): boolean;
  /** True to get tables that have a `rowCount` and can be read in any order, any number of times. */
  needsStoredTables?(options: Options): boolean;
  /** Finds the problems that the schemas cannot, offline and before any query runs. */
  check?(output: OutputToCheck<Options, TabOptions>, host: Host): Promise<FormatProblem[]>;
  /** Loads what `write` will need, while the run waits for the database. A failure is ignored. */
  preload?(): Promise<unknown>;
  /** Writes one file. On a failure the engine discards whatever was written. Several calls may be in progress. */
  write(job: FormatJob<Options, TabOptions>, host: Host): Promise<void>;
}

export interface OutputToCheck<Options, TabOptions = unknown> {
  readonly options: Options;
  readonly tabs: readonly Tab<TabOptions>[];
  /** With `templateLanguage`: the template and all that it includes by a literal name. `file` is from the project root. */
  readonly templates?: readonly { readonly file: string; readonly source: string }[];
}

export interface Tab<TabOptions = unknown> {
  readonly query: string;
  /** The entry's `tab_name`, else the query's name. */
  readonly name: string;
  /** True when the name was chosen with `tab_name`. */
  readonly named: boolean;
  readonly options: TabOptions;
}

export interface Table<TabOptions = unknown> extends Tab<TabOptions>, ResultStream {
  /** Known for stored tables only. */
  readonly rowCount?: number;
}

export interface FormatJob<Options, TabOptions = unknown> {
  readonly options: Options;
  /** In order. Unless they are stored, each is a live query: finish its batches before asking for the next. */
  readonly tables: AsyncIterable<Table<TabOptions>>;
  /** All of the output's tabs, including those that `on_empty: skip` leaves out of `tables`. */
  readonly tabs?: readonly Tab<TabOptions>[];
  readonly sink: Sink;
  /** Renders an option's Jinja with the output's names: `var`, `run`, `each` and so on. */
  render(template: string): Promise<string>;
  /** The same for a password: it may read `results`, a null in it is an error, and the result is masked from then on. */
  renderSecret(template: string): Promise<string>;
  /** For a format with `templateLanguage`: renders its template over all the rows of the output's tables. */
  renderDocument(document: DocumentTemplate): Promise<string>;
  readonly run: RunInfo;
}

export interface RunInfo {
  readonly report: string;
  /** `run.now`, in seconds since 1970. */
  readonly now: number;
  readonly timezone: string;
  readonly locale: string;
}

/** An HTML template in Jinja. Printed values are escaped. */
export interface DocumentTemplate {
  /** Rendered when the output has no `template`. It also sees `tabs`: each has a `name` and a `result`. */
  readonly fallback: string;
  /** Sees each template file's text before it is parsed, to resolve the assets beside it. `file` is from the project root. */
  prepare?(source: string, file: string): string;
  /** The tables that `results` shows, as read from `FormatJob.tables`. */
  readonly tables: readonly {
    readonly query: string;
    readonly name: string;
    readonly columns: readonly Column[];
    readonly rows: readonly Row[];
  }[];
  /** `row.fmt(column)`, and the cells of `table()`: a value as text, in the column's own format. */
  formatCell(query: string, column: Column, value: Value): string;
  /** The `date` filter: a wall time in seconds since 1970, in an Excel-style code. */
  formatDate(wallSeconds: number, code: string): string;
}

export interface Sink {
  /** Appends to the file, in the order of the calls. The bytes may be reused once the promise settles. */
  write(bytes: Uint8Array): Promise<void>;
}

export interface FormatProblem {
  readonly message: string;
  /** Default `invalid-output-option`. */
  readonly code?: string;
  readonly warning?: boolean;
  readonly hint?: string;
  /** The query entry at fault, when it is not the output. */
  readonly query?: string;
}
