import { ExpressionParser } from "./expression-parser.js";
import { tokenize } from "./lexer.js";
import type { Body, Expression, FilterUse, Parameter, Statement } from "./nodes.js";

/** nunjucks parses these statements as Jinja does. */
const INHERITED = new Set(["if", "block", "extends", "include", "import", "from"]);

class TemplateParser extends ExpressionParser {
  private readonly open: { tag: string; lineno: number }[] = [];

  override parseStatement(): Statement | null {
    if (!this.sees("symbol")) this.unexpected("the name of a tag");
    const { value: tag, lineno } = this.peekToken()!;
    if (this.breakOnBlocks?.includes(tag)) return null;
    this.open.push({ tag, lineno });
    const node = this.nested(() => (INHERITED.has(tag) ? super.parseStatement() : this.parseOwn(tag, lineno)));
    this.open.pop();
    return node;
  }

  override parseUntilBlocks(...names: string[]): Body {
    const body = super.parseUntilBlocks(...names);
    const { tag, lineno } = this.open.at(-1)!;
    return this.peekToken() ? body : this.fail(`This {% ${tag} %} has no {% end${tag} %}.`, lineno);
  }

  private parseOwn(tag: string, lineno: number): Statement {
    this.nextToken();
    switch (tag) {
      case "for":
        return this.parseLoop(lineno);
      case "set":
        return this.parseAssignment(lineno);
      case "with":
        return { typename: "With", lineno, bindings: this.parseBindings(), body: this.parseBodyOf(tag) };
      case "macro":
      case "test": {
        const name = `${tag === "test" ? "test_" : ""}${this.expectName()}`;
        return { typename: "Macro", lineno, name, parameters: this.parseParameters(), body: this.parseBodyOf(tag) };
      }
      case "call":
        return this.parseCallBlock(lineno);
      case "filter": {
        const filters = [this.parseFilterUse(), ...this.parseFilterChain()];
        return { typename: "Capture", lineno, target: undefined, filters, body: this.parseBodyOf(tag) };
      }
      case "autoescape":
        return { typename: "Autoescape", lineno, enabled: this.parseExpression(), body: this.parseBodyOf(tag) };
      case "do":
        return this.closed(tag, { typename: "Do", lineno, value: this.parseExpression() });
      case "break":
      case "continue":
        if (this.open.findLast((block) => /^(for|macro|call|test|block)$/.test(block.tag))?.tag !== "for") {
          this.fail(`{% ${tag} %} is allowed only inside a loop.`, lineno);
        }
        return this.closed(tag, { typename: tag === "break" ? "Break" : "Continue", lineno });
      default: {
        const outer = this.open.at(-2);
        const advice = outer ? ` The {% ${outer.tag} %} on line ${outer.lineno} is still open.` : "";
        return this.fail(`Unexpected {% ${tag} %}.${advice}`, lineno);
      }
    }
  }

  private closed(tag: string, node: Statement): Statement {
    this.advanceAfterBlockEnd(tag);
    return node;
  }

  /** Closes the opening tag, then reads up to and past the end tag. */
  private parseBodyOf(tag: string): Body {
    this.advanceAfterBlockEnd(tag);
    const body = this.parseUntilBlocks(`end${tag}`);
    this.advanceAfterBlockEnd();
    return body;
  }

  private parseTarget(): Expression {
    const target = this.parseTuple(() => this.parsePostfixes(this.parsePrimary()));
    const assignable = (node: Expression): boolean =>
      node.typename === "Symbol" ||
      (node.typename === "Attribute" && node.target.typename === "Symbol") ||
      (node.typename === "Tuple" && node.items.every(assignable));
    return assignable(target) ? target : this.fail("Only a name or a namespace's attribute can be assigned.");
  }

  private parseLoop(lineno: number): Statement {
    const target = this.parseTarget();
    if (!this.skipSymbol("in")) this.unexpected('"in"');
    const items = this.parseTuple(() => this.parseLogic("or"));
    const filter = this.skipSymbol("if") ? this.parseConditional() : undefined;
    const recursive = this.skipSymbol("recursive");
    this.advanceAfterBlockEnd("for");
    const body = this.parseUntilBlocks("endfor", "else");
    const otherwise = this.skipSymbol("else") ? this.parseBodyOf("for") : undefined;
    if (!otherwise) this.advanceAfterBlockEnd();
    return { typename: "For", lineno, target, items, filter, recursive, body, otherwise };
  }

  private parseAssignment(lineno: number): Statement {
    const target = this.parseTarget();
    if (this.skipOperator("="))
      return this.closed("set", { typename: "Set", lineno, target, value: this.parseExpression() });
    return { typename: "Capture", lineno, target, filters: this.parseFilterChain(), body: this.parseBodyOf("set") };
  }

  private parseFilterChain(): FilterUse[] {
    const filters: FilterUse[] = [];
    while (this.skipOperator("|")) filters.push(this.parseFilterUse());
    return filters;
  }

  private parseBindings(): [Expression, Expression][] {
    const bindings: [Expression, Expression][] = [];
    while (!this.sees("block-end")) {
      const target = this.parseTarget();
      this.expectOperator("=");
      bindings.push([target, this.parseConditional()]);
      if (!this.skip("comma")) break;
    }
    return bindings;
  }

  private parseParameters(): Parameter[] {
    this.expectOperator("(");
    return this.parseDelimited(")", () => ({
      name: this.expectName(),
      fallback: this.skipOperator("=") ? this.parseConditional() : undefined,
    }));
  }

  private parseCallBlock(lineno: number): Statement {
    const parameters = this.sees("operator", "(") ? this.parseParameters() : [];
    const call = this.parseConditional();
    if (call.typename !== "Call") return this.fail("{% call %} needs a call, such as {% call frame() %}.", lineno);
    const caller = { typename: "Macro", lineno, name: "caller", parameters, body: this.parseBodyOf("call") } as const;
    return { typename: "CallBlock", lineno, target: call.target, args: call.args, caller };
  }
}

export function parse(source: string, file: string, firstLine: number): Body {
  return new TemplateParser(tokenize(source, file, firstLine), file).parse();
}
