import type { ErrorKind } from "./error.js";

type Entry = readonly [kind: ErrorKind, meaning: string, remedy: string];

/** Every code that DRE itself raises. Scripts match on codes, so one never changes its spelling or meaning. */
// biome-ignore format: one code a line
const table = {
  "project-file-missing": ["usage", "The project folder has no dre_project.yml.", "Run from the project's root, pass --project-dir, or start a project with `dre new`."],
  "invalid-usage": ["usage", "A flag, an argument or a DRE_* variable is malformed or cannot be used here.", "See `dre <command> --help`."],
  "ambiguous-selector": ["usage", "A bare name fits more than one report or folder.", "Write the dotted path, or `folder:<path>`."],
  "invalid-selector": ["usage", "The selectors, --set or --schedule do not lead to any Binding.", "`dre ls` lists the Bindings. A report with several Sets needs --set or a `default_set`."],
  "selector-matches-nothing": ["usage", "A selector, or a schedule's `select` or `report`, finds no report.", "Check the spelling against `dre ls`."],
  "unknown-source": ["usage", "A `source:` selector names a source or table that is not declared.", "`dre ls --resource-type source` lists them."],
  "yaml-syntax": ["config", "A YAML file does not parse, or repeats a key.", "Fix the line shown. Indent with spaces, and quote a value that starts with {{."],
  "limit-exceeded": ["config", "A file is larger or deeper than DRE accepts.", "Split it. The message names the limit."],
  "unrecognized-yaml": ["config", "A YAML file outside reports/ is of no kind that DRE knows, so it is ignored.", "Check its top-level keys, or move it to a folder whose name starts with a dot."],
  "unknown-key": ["config", "A key is not allowed where it stands. In a profile entry this is only a warning.", "Use one of the keys listed. Top-level keys that start with `x-` are ignored."],
  "missing-field": ["config", "A required key is absent.", "Add the key named."],
  "invalid-field": ["config", "A value has the wrong type, or is outside its range or choices.", "Give the kind of value that the message asks for."],
  "removed-key": ["config", "A key is no longer supported.", "The message names what replaces it."],
  "invalid-project": ["config", "dre_project.yml is not a map of settings.", "Start it with `name: <project name>`."],
  "invalid-folder-config": ["config", "A folder under `reports:` in dre_project.yml is not a map.", "Settings start with `+`; any other key is a subfolder."],
  "unknown-folder": ["config", "Folder settings name a folder that is not on disk.", "Fix the name, or add the `+` that a setting needs."],
  "invalid-timezone": ["config", "A timezone is not an IANA name.", "Write a name such as Europe/Oslo, not an offset or an abbreviation."],
  "invalid-locale": ["config", "A locale's language is not supported.", "Use one of the languages listed."],
  "invalid-target-path": ["config", "The target path is a URL, or overlaps the project's own files.", "Choose a local or mounted folder that holds only generated files."],
  "target-path-unwritable": ["config", "The target path cannot be created or written.", "Check its permissions and free space, or pass --target-path."],
  "invalid-report": ["config", "A YAML file under reports/ is not a map of report keys.", "Give it a `queries:` list."],
  "duplicate-report-name": ["config", "Two reports have one name.", "A report takes its folder's name. Give one of them a `name:`."],
  "conflicting-declaration": ["config", "Two files of one report set the same key.", "Keep the key in one file."],
  "missing-queries": ["config", "A report or Set is left with no queries.", "List at least one under `queries:`."],
  "invalid-query-name": ["config", "A query's name includes a folder or an extension.", "Write the file's stem alone."],
  "unknown-query": ["config", "A query has no .sql file, or is not one of the report's queries.", "Check the name against the files under reports/."],
  "duplicate-sql-name": ["config", "Two .sql files under reports/ have one stem.", "Rename one: stems are unique in the project."],
  "unused-query": ["config", "A query makes a tab that no output uses.", "Add it to an output's `queries`, or set `tab: false`."],
  "unmanaged-report": ["config", "A .sql file is not listed by any report and not used by ref().", "List it in a report, delete it, or set `allow_unmanaged`."],
  "unmanaged-side-effect": ["refused", "An unmanaged report does more than read data and create temporary tables or views.", "Declare it as a report in YAML."],
  "unknown-set": ["config", "A report lists a Set that is not declared.", "Declare it in a Sets file, or write it inline with `name:`."],
  "duplicate-set": ["config", "A Set is declared twice, or listed twice by one report.", "Remove one."],
  "unknown-default-set": ["config", "`default_set` is not among the report's Sets.", "Name one that `sets:` lists."],
  "profile-and-sets": ["config", "A report has both `profile` and `sets`.", "Move `profile` into the Sets, or to the folder as `+profile`."],
  "exclude-and-queries": ["config", "A Set has both `exclude` and `queries`.", "Keep one of them."],
  "duplicate-output": ["config", "Two outputs have one name, or would write one file.", "Give each a `name` of its own, and paths that end differently."],
  "invalid-output-option": ["config", "An output's option is wrong, or belongs to another format.", "See the format's page for its options."],
  "invalid-destination-option": ["config", "A destination entry's option is wrong or cannot work there.", "See the destination's page for its options."],
  "invalid-template": ["config", "An output's `template` lacks `file`, or has a malformed binding.", "See the format's page."],
  "missing-template": ["config", "A template file is not in the project.", "A name with a slash counts from the project root; a bare name is searched for from the report's folder."],
  "invalid-cell": ["config", "A cell address is not in A1 form.", "Write letters, then a row number, with no $."],
  "invalid-var": ["config", "A var's value does not fit its `var_schema`.", "Change the value or the declaration."],
  "jinja-syntax": ["config", "A template does not parse.", "Fix the line shown."],
  "parse-failed": ["config", "A query fails when rendered without a database.", "Fix the cause shown. run_query() and columns() are empty in this pass."],
  "compile-failed": ["config", "A query's SQL cannot be rendered.", "Fix the cause shown."],
  "compile-needs-run": ["config", "A template's own query fails outside a real run, perhaps on an earlier query's temporary table.", "Use `dre run --preview` to check this report."],
  "render-failed": ["config", "A template in an output or a destination failed, or would fail whatever the data.", "Fix the cause shown, and try it with `dre run --preview`."],
  "unresolved-var": ["config", "A var has no value and no default.", "Set it under `vars:`, pass --var, or give var() a default."],
  "unset-env-var": ["config", "env_var() names a variable that is not set.", "Set it, or give env_var() a default."],
  "unknown-run-attribute": ["config", "A template reads something that `run` does not have.", "Use one of the names listed."],
  "removed-template-name": ["config", "A template uses a name that is no longer supported.", "The message names what replaces it."],
  "unknown-ref": ["config", "ref() or lookup() names nothing in the project.", "Use the stem of a .sql file under reports/, or of a file under lookups/."],
  "ref-cycle": ["config", "ref() calls form a loop.", "Break the chain shown."],
  "duplicate-ref-name": ["config", "A lookup and a .sql file have one name.", "Rename one."],
  "duplicate-macro": ["config", "Two macros or data tests have one name.", "Rename one."],
  "duplicate-lookup": ["config", "Two lookup files have one stem.", "Rename or remove one."],
  "invalid-lookup": ["config", "A lookup's data or config cannot be read without guessing.", "Fix the cell shown, or set the config key named."],
  "invalid-source": ["config", "A `sources:` entry is malformed.", "Each source needs a `name`, and `tables` that each have one."],
  "duplicate-source": ["config", "Two sources have one name.", "Merge or rename them."],
  "duplicate-source-table": ["config", "A source lists a table twice.", "Remove one."],
  "duplicate-source-column": ["config", "A table lists a column twice, ignoring case.", "Remove one."],
  "source-key-not-supported": ["config", "A source has a dbt key that DRE accepts and ignores.", "Nothing is needed. Such tests and freshness checks do not run."],
  "source-mismatch": ["config", "A source's declared columns differ from the database's.", "Update the declaration, or the table."],
  "invalid-data-test": ["config", "A data test is not defined, or is declared with the wrong parameters.", "Compare the declaration with the {% test %} block."],
  "exposed-secret": ["config", "A password or personal value could end up in a log, a file name or the wrong hands.", "Read passwords from DRE_SECRET_* variables or `secret_columns`, and send them apart from the files."],
  "profiles-missing": ["config", "No profiles.yml was found.", "Create one with `dre init`, or pass --profiles-dir."],
  "invalid-profiles": ["config", "profiles.yml is not made of `connections:` and `destinations:` maps.", "Put each profile under one of those two keys."],
  "profiles-sources-renamed": ["config", "profiles.yml has a `sources:` section.", "Rename it to `connections:`."],
  "invalid-profile": ["config", "A profile lacks `targets`, or an entry has neither `type` nor `deliver: false`.", "Write `targets: {dev: {type: ...}}`."],
  "invalid-connection-setting": ["config", "A profile entry's fields are wrong for its plugin.", "See the plugin's page for its fields."],
  "unknown-profile": ["config", "A profile is not in its section of profiles.yml.", "Add it under `connections:` or `destinations:`."],
  "missing-target-entry": ["config", "A profile in use has no entry for its target.", "Add the entry. A destination that should stay silent takes `{deliver: false}`."],
  "target-mismatch": ["config", "Every profile in use is on a target other than the run's, so `target.name` disagrees with the data.", "Pass --target."],
  "invalid-profile-value": ["config", "A `profile` value, or a source's name part, uses more than var(), env_var(), run and target, or is empty.", "These are rendered before any connection opens. Use only those names."],
  "no-connection": ["config", "Nothing gives a query a connection.", "Set `default_profile`, or `profile` on the report, Set, query or source."],
  "connection-conflict": ["config", "A query's `profile` and its sources point to different connections.", "One query reads one connection. Split it."],
  "setup-on-other-connection": ["config", "A `tab: false` query runs on a connection that no later tab uses.", "Temporary objects stay in their own session. Give it the tabs' `profile`."],
  "invalid-schedule": ["config", "A schedule's name, selection or timing is missing, mixed up or impossible.", "Give a `name`, one of `report` and `select`, and one timing."],
  "duplicate-schedule-name": ["config", "Two schedules have one name.", "Rename one."],
  "schedule-moved": ["config", "A report or folder has a schedule of its own.", "Move it to schedules.yml."],
  "invalid-timing": ["config", "A shared timing is malformed or impossible.", "Give exactly one of `cron`, `every` and `rrule`."],
  "duplicate-timing-name": ["config", "Two timings have one name.", "Rename one."],
  "unknown-timing": ["config", "A schedule names a timing that is not declared.", "Use one of those listed."],
  "unused-timing": ["config", "No schedule uses a timing.", "Use it or remove it."],
  "schedule-needs-anchor": ["config", "A timing cannot be counted without a first date.", "Add `starting: YYYY-MM-DD`."],
  "schedule-no-time": ["config", "A timing gives no time of day, so it fires at midnight.", 'Add `at: "HH:MM"`.'],
  "schedule-seconds": ["config", "A timing has seconds.", "Use five cron fields, and no BYSECOND."],
  "schedule-too-frequent": ["config", "A rule's FREQ is SECONDLY or MINUTELY.", "Use cron, or FREQ=HOURLY with BYMINUTE."],
  "schedule-not-expandable": ["config", "A rule has a part that does not suit its frequency.", "Remove the part named."],
  "schedule-timezone-mismatch": ["config", "A schedule fires in one timezone while its report renders in another.", "Give the schedule a `timezone`."],
  "schedule-path-clash": ["config", "Two schedules of one Binding would deliver to one path.", "Put `run.schedule`, or a var that differs, in the path."],
  "invalid-plugin-declaration": ["config", "A `plugins:` entry fits no allowed form.", "Write `name`, `name: constraint`, or a map with `name` and at most one source."],
  "moved-plugin-declaration": ["config", "Plugins are listed under `sources`, `formats` or `destinations`.", "List their packages under `plugins:`."],
  "invalid-version-constraint": ["config", "A version constraint cannot be read.", "Write one such as `^1`, `=1.4.0` or `>=1.2, <2`."],
  "conflicting-plugin-constraints": ["config", "No version satisfies all of a package's constraints.", "Declare the package once."],
  "conflicting-plugin-sources": ["config", "A package is declared with different sources.", "Declare the package once."],
  "invalid-packages": ["config", "`packages:` is not a list of git or local entries.", "Write `{git: URL, revision: REV}` or `{local: PATH}`."],
  "misplaced-packages": ["config", "`packages:` is outside the root's dependencies.yml and packages.yml.", "Move it to one of those."],
  "conflicting-packages": ["config", "A macro package is declared at two revisions.", "Keep one."],
  "duplicate-package": ["config", "Two macro packages have one name.", "Remove one, or rename it in its dre_package.yml."],
  "package-name-clash": ["config", "A macro package is named like a function, a project macro or the project.", "Rename one of them."],
  "package-missing": ["config", "A macro package's folder or clone is absent.", "Run `dre deps`, or fix the `local` path."],
  "invalid-package": ["config", "A macro package has no readable dre_package.yml with a `name`.", "Add one."],
  "invalid-lock": ["config", "dre.lock cannot be read.", "Restore it from version control, upgrade DRE, or delete it and run `dre deps`."],
  "undeclared-plugin": ["plugin", "No declared package provides a type or format in use.", "Add the package under `plugins:` in dependencies.yml."],
  "plugin-not-installed": ["plugin", "A declared package is not installed, and installing is off.", "Run `dre deps`."],
  "plugin-install-failed": ["plugin", "A package could not be found, downloaded or verified.", "Fix the cause shown and run `dre deps`. Nothing half-installed is left."],
  "plugin-load-failed": ["plugin", "A package throws on import, or is built for another version of the plugin interface.", "Run `dre plugin update <name>`, or tell its author."],
  "plugin-replaced": ["plugin", "A first-party package cannot be had as declared or pinned, so the copy shipped with DRE is used.", "Simplify the declaration, or run `dre plugin update <name>`."],
  "plugin-not-found": ["plugin", "Options go unchecked because their plugin is not installed.", "Run `dre deps`."],
  "options-unchecked": ["plugin", "A plugin failed while checking its options.", "They are checked again before use."],
  "not-available": ["plugin", "The project uses a plugin or command that this implementation of DRE leaves out.", "See docs/differences.md."],
  "run-in-progress": ["refused", "Another run holds the Binding's lock.", "Wait for it. If it died on another machine, run `dre unlock`."],
  "connection-failed": ["connection", "The database cannot be reached or signed in to.", "Check the profile entry, the network and the credentials."],
  "query-failed": ["query", "The database failed a statement. It is never sent again.", "The run's dre.log has the full SQL."],
  "no-result-set": ["config", "A query that should make a tab ends with a statement that returns no result.", "Set `tab: false` on its entry."],
  "several-result-sets": ["config", "A query's file holds more than one SELECT.", "Give each its own file."],
  "no-data": ["query", "A result is empty, and `on_empty` is `fail`.", "Check that the data has arrived."],
  "schema-drift": ["refused", "The result's tabs, columns or types differ from the last successful run's.", "If that is intended, run once with --accept-schema-change."],
  "format-failed": ["plugin", "A format cannot write a value or the file.", "The message names the row and column where there is one."],
  "delivery-failed": ["delivery", "A destination refused or lost a delivery. The file stays in the run folder.", "Fix the cause, then run `dre run --retry-failed last`."],
  "delivery-unconfirmed": ["delivery", "A delivery was sent, and its outcome is unknown.", "Ask the recipient. To send it again, add --include-unconfirmed to --retry-failed."],
  "data-test-failed": ["query", "A data test found rows that are wrong, so nothing was delivered.", "Set `store_failures: true` on the test to keep those rows."],
  "data-test-error": ["query", "A data test could not run, so nothing was delivered.", "Fix the cause shown."],
  "for-each-failed": ["query", "A per-row output cannot be split by its key.", "Keys must be present, unique in the driver, and give distinct file names."],
  "rows-failed": ["delivery", "At least one row of a per-row output failed.", "See <output>.rows.jsonl, then run `dre run --retry-failed last`."],
  "retry-failed": ["usage", "A run cannot be retried: it or its files are gone, or the report has changed.", "`dre history <report>` lists the runs that remain."],
  "release-failed": ["delivery", "`dre release` found no such held run, or a delivery failed or was refused.", "A failed delivery stays held. Fix the cause and release again."],
  "run-cancelled": ["cancelled", "A signal stopped the run.", "If it had begun delivering, finish with --retry-failed."],
  "run-timed-out": ["timed_out", "The run's timeout stopped it.", "Raise --timeout. If it had begun delivering, finish with --retry-failed."],
  "io-error": ["internal", "A file that was found cannot be read.", "Check its permissions, and that it is saved as UTF-8."],
  "run-failed": ["internal", "Something failed that no other code describes.", "See the message, and the run's dre.log."],
} as const satisfies Record<string, Entry>;

export type Code = keyof typeof table;

export interface CodeDescription {
  readonly code: string;
  readonly kind: ErrorKind;
  readonly meaning: string;
  readonly remedy: string;
}

export const codeNames = Object.keys(table);

export function describeCode(code: string): CodeDescription | undefined {
  if (code.endsWith("/file-exists")) {
    const remedy = "Put a date in the path, or set `if_exists` to `overwrite` or `number`.";
    return { code, kind: "delivery", meaning: "`if_exists: error` found the name taken.", remedy };
  }
  if (code.endsWith("/host-key-mismatch")) {
    const remedy = "Confirm the new key with the server's owner before you trust it.";
    return { code, kind: "auth", meaning: "The SSH server's key is not the trusted one.", remedy };
  }
  if (!Object.hasOwn(table, code)) return undefined;
  const [kind, meaning, remedy] = table[code as Code];
  return { code, kind, meaning, remedy };
}
