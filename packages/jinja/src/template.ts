import { TemplateError } from "./errors.js";
import type { Execute, Program } from "./runtime/frame.js";
import { Outline } from "./runtime/outline.js";
import { StatementCompiler } from "./runtime/statements.js";
import { parse } from "./syntax/parser.js";

/** A parsed template. It holds no state, so any number of renders can share it. */
export class Template implements Program {
  readonly outline: Outline;
  readonly body: Execute;
  readonly blocks: ReadonlyMap<string, Execute>;

  /** Throws a TemplateError when the source does not parse. `firstLine` is where it starts within `file`. */
  constructor(
    source: string,
    readonly file = "template",
    firstLine = 1,
  ) {
    this.outline = new Outline(file);
    const compiler = new StatementCompiler(this.outline);
    try {
      this.body = compiler.compile(parse(source, file, firstLine));
    } catch (error) {
      if (error instanceof TemplateError) throw error;
      // nunjucks' own statement parsers throw a TypeError on some malformed tags.
      const message =
        error instanceof RangeError ? "An expression is too long or too deeply nested." : "A tag is malformed.";
      throw new TemplateError(message, "syntax", { file, line: firstLine }, error);
    }
    this.blocks = compiler.blocks;
  }
}

/** False for text that renders as itself. */
export function hasJinja(text: string): boolean {
  return /\{[{%#]/.test(text);
}
