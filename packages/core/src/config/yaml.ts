import {
  type Document,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  parseDocument,
  type Scalar,
} from "yaml";
import { failure } from "../errors/diagnostics.js";
import type { Place } from "../errors/error.js";
import { readSource } from "./files.js";

const MAX_NODES = 1_000_000;
const MAX_DEPTH = 200;
const QUOTE_JINJA = 'Put quotes around a value that holds Jinja: "{{ ... }}".';
const PLAIN_SPACES = "The line has a no-break space, as pasted text often does. Type an ordinary one.";

/** Integers are bigints and floats are numbers, so `1` and `1.0` stay apart. */
export type YamlScalar = null | boolean | bigint | number | string;

/** A YAML value that knows where it was written. */
export class YamlNode {
  /** In a map: the key as YAML typed it. */
  key: YamlScalar = null;
  /** A scalar as it was spelt. */
  source = "";

  constructor(
    readonly file: string,
    /** In a map, the key's line. */
    readonly line: number | undefined,
    readonly value: YamlScalar | YamlNode[] | Map<string, YamlNode>,
    /** Where a scalar's text begins. */
    readonly textLine = line,
  ) {}

  get at(): Place {
    return { file: this.file, line: this.line };
  }

  get isMap(): boolean {
    return this.value instanceof Map;
  }

  get isList(): boolean {
    return Array.isArray(this.value);
  }

  get entries(): Map<string, YamlNode> {
    return this.value instanceof Map ? this.value : new Map();
  }

  /** A list's items; any other value counts as a list of itself. */
  get items(): YamlNode[] {
    return Array.isArray(this.value) ? this.value : this.value === null ? [] : [this];
  }

  get text(): string {
    return typeof this.value === "string" ? this.value : this.source;
  }

  /** A key that is left empty counts as absent. */
  get(key: string): YamlNode | undefined {
    const child = this.value instanceof Map ? this.value.get(key) : undefined;
    return child?.value === null ? undefined : child;
  }

  child(step: PropertyKey): YamlNode | undefined {
    return Array.isArray(this.value) ? this.value[Number(step)] : this.entries.get(String(step));
  }

  /** Another value at this one's place. */
  with(value: YamlNode["value"]): YamlNode {
    return new YamlNode(this.file, this.line, value, this.textLine);
  }

  /** Ordinary JavaScript data. Only an integer that a number would round stays a bigint. */
  plain(): unknown {
    const { value } = this;
    if (Array.isArray(value)) return value.map((item) => item.plain());
    if (value instanceof Map) return plainEntries(value);
    return typeof value === "bigint" && Number.isSafeInteger(Number(value)) ? Number(value) : value;
  }

  /** Every string in it, at any depth. */
  strings(): YamlNode[] {
    if (typeof this.value === "string") return [this];
    return (Array.isArray(this.value) ? this.value : [...this.entries.values()]).flatMap((child) => child.strings());
  }
}

export function plainEntries(entries: Iterable<readonly [string, YamlNode]>): Record<string, unknown> {
  let record: Record<string, unknown> = {};
  for (const [key, node] of entries) {
    // Assigning is several times quicker than `Object.fromEntries`, but this one key would set the prototype.
    if (key === "__proto__") record = { ...record, [key]: node.plain() };
    else record[key] = node.plain();
  }
  return record;
}

class TreeBuilder {
  private nodes = 0;
  private readonly anchors = new Map<string, Node>();
  private readonly aliasTargets = new Map<Node, Node | undefined>();

  constructor(
    private readonly file: string,
    private readonly lines: LineCounter,
  ) {}

  private lineOf(node: unknown): number {
    return this.lines.linePos((node as Node | null)?.range?.[0] ?? 0).line;
  }

  /** With `pinned`, everything inside reports `line`: that of the alias which brought it in. */
  build(node: unknown, line: number, depth: number, pinned: boolean): YamlNode {
    const at = { file: this.file, line };
    if (++this.nodes > MAX_NODES && pinned)
      throw failure("limit-exceeded", "Aliases expand past the limit of a million nodes.", at);
    if (depth > MAX_DEPTH) throw failure("limit-exceeded", `Nesting passes the limit of ${MAX_DEPTH} levels.`, at);
    if (isAlias(node)) {
      if (!this.aliasTargets.has(node)) this.aliasTargets.set(node, this.anchors.get(node.source));
      const target = this.aliasTargets.get(node);
      if (!target)
        throw failure(
          "yaml-syntax",
          `The alias *${node.source} has no anchor above it.`,
          at,
          "Quote text that starts with *.",
        );
      return this.build(target, line, depth + 1, true);
    }
    const { anchor } = (node ?? {}) as Partial<Node>;
    if (anchor && !pinned) this.anchors.set(anchor, node as Node);
    if (isSeq(node)) {
      const items = node.items.map((item) => this.build(item, pinned ? line : this.lineOf(item), depth + 1, pinned));
      return new YamlNode(this.file, line, items);
    }
    if (isMap(node)) return new YamlNode(this.file, line, this.buildEntries(node.items, line, depth, pinned));
    if (!isScalar(node)) return new YamlNode(this.file, line, null);
    const startsBelow = node.type === "BLOCK_LITERAL" || node.type === "BLOCK_FOLDED";
    const scalar = new YamlNode(
      this.file,
      line,
      scalarOf(node),
      pinned ? line : this.lineOf(node) + Number(startsBelow),
    );
    scalar.source = node.source ?? "";
    return scalar;
  }

  private buildEntries(
    pairs: readonly { key: unknown; value: unknown }[],
    mapLine: number,
    depth: number,
    pinned: boolean,
  ) {
    const entries = new Map<string, YamlNode>();
    const written = new Set<string>();
    for (const { key, value } of pairs) {
      const line = pinned ? mapLine : this.lineOf(key);
      const at = { file: this.file, line };
      if (!isScalar(key)) throw failure("yaml-syntax", "A key must be plain text.", at, QUOTE_JINJA);
      const name = typeof key.value === "string" ? key.value : (key.source ?? "");
      const built = this.build(value, line, depth + 1, pinned);
      // `null: NULL` asks for that word in place of a null, though YAML reads it as no value.
      const child = name === "null" && /^N(ULL|ull)$/.test(built.source) ? built.with(built.source) : built;
      if (name === "<<" && key.type === "PLAIN") {
        if (!child.items.every((source) => source.isMap)) throw failure("yaml-syntax", "`<<` can merge only maps.", at);
        for (const [merged, node] of child.items.flatMap((source) => [...source.entries])) {
          if (!entries.has(merged)) entries.set(merged, node);
        }
        continue;
      }
      if (written.has(name)) throw failure("yaml-syntax", `The key \`${name}\` is repeated.`, at);
      written.add(name);
      child.key = scalarOf(key) ?? name;
      entries.set(name, child);
    }
    return entries;
  }
}

function scalarOf({ value, source = "" }: Scalar): YamlScalar {
  if (typeof value === "object" && value !== null) return source;
  // An account number such as 00123 must keep its zeros.
  const isNumber = typeof value === "bigint" || typeof value === "number";
  return isNumber && /^[-+]?0\d/.test(source) ? source : (value as YamlScalar);
}

function syntaxError({ errors: [error] }: Document, text: string, file: string, lines: LineCounter): Error | undefined {
  if (!error) return undefined;
  const { line } = lines.linePos(error.pos[0]);
  if (/call stack/i.test(error.message)) {
    return failure("limit-exceeded", `Nesting passes the limit of ${MAX_DEPTH} levels.`, { file, line });
  }
  const message = error.code === "MULTIPLE_DOCS" ? "The file holds more than one YAML document" : error.message;
  const lineText = text.slice(lines.lineStarts[line - 1], lines.lineStarts[line]);
  const hint = lineText.includes("\u00a0") ? PLAIN_SPACES : /\{[{%]/.test(lineText) ? QUOTE_JINJA : undefined;
  return failure("yaml-syntax", `${message}.`, { file, line }, hint);
}

/** YAML 1.2, with merges. An empty document is null. */
export function parseYaml(text: string, file: string): YamlNode {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, {
    lineCounter,
    schema: "core",
    intAsBigInt: true,
    uniqueKeys: false,
    prettyErrors: false,
  });
  const error = syntaxError(document, text, file, lineCounter);
  if (error) throw error;
  return new TreeBuilder(file, lineCounter).build(document.contents, 1, 0, false);
}

/** Top-level `x-` keys are a home for anchors, and are dropped. */
export function parseYamlFile(text: string, file: string): YamlNode {
  const node = parseYaml(text.replace(/\r(?!\n)/g, "\n"), file);
  for (const key of node.entries.keys()) if (key.startsWith("x-")) node.entries.delete(key);
  return node;
}

export function readYaml(path: string, file: string): YamlNode {
  return parseYamlFile(readSource(path, file), file);
}
