// oxlint-disable-next-line typescript/triple-slash-reference -- ambient module types cannot be imported
/// <reference path="./nunjucks.d.ts" />
import nunjucksNodes from "nunjucks/src/nodes.js";
import nunjucksParser from "nunjucks/src/parser.js";
import { limits, TemplateError } from "../errors.js";
import type { Value } from "../values/value.js";
import type { Token } from "./lexer.js";
import type { Arguments, ArithmeticOperator, CompareOperator, Expression, FilterUse } from "./nodes.js";

const TAGS = { VARIABLE_START: "{{", VARIABLE_END: "}}" };
const NO_ARGUMENTS: Arguments = { positional: [], named: [] };
const PRECEDENCE = new Map(Object.entries({ "+": 1, "-": 1, "~": 2, "*": 3, "/": 3, "//": 3, "%": 3, "**": 4 }));
const CONSTANTS = new Map<string, Value>([
  ["true", true],
  ["True", true],
  ["false", false],
  ["False", false],
  ["none", null],
  ["None", null],
]);

/** Replaces nunjucks' expression grammar, which is JavaScript's, with Jinja's. */
export class ExpressionParser extends nunjucksParser.Parser {
  private depth = 0;
  private readonly lastLine: number;

  constructor(
    tokens: readonly Token[],
    protected readonly file: string,
  ) {
    let next = 0;
    super({ nextToken: () => tokens[next++] ?? null, tags: TAGS });
    this.lastLine = tokens.at(-1)?.lineno ?? 1;
  }

  protected get line(): number {
    return this.peekToken()?.lineno ?? this.lastLine;
  }

  override fail(message: string, line = this.line): never {
    // nunjucks starts its messages with the name of its own method.
    const text = message.replace(/^\w+: /, "");
    if (/^expected (variable|block) end/.test(text)) this.unexpected(text.includes("variable") ? "}}" : "%}");
    const sentence = `${text[0]!.toUpperCase()}${text.slice(1)}${text.endsWith(".") ? "" : "."}`;
    throw new TemplateError(sentence, "syntax", { file: this.file, line });
  }

  protected unexpected(wanted: string): never {
    const token = this.peekToken();
    return this.fail(`Expected ${wanted} but found ${token ? `"${token.value}"` : "the end of the template"}.`);
  }

  protected nested<T>(parse: () => T): T {
    if (++this.depth > limits.depth) this.fail(`Nesting passes the limit of ${limits.depth} levels.`);
    const node = parse();
    this.depth--;
    return node;
  }

  protected sees(type: Token["type"], ...values: string[]): boolean {
    const token = this.peekToken();
    return token?.type === type && (values.length === 0 || values.includes(token.value));
  }

  /** nunjucks takes the token and puts it back. Most tries fail, and a look is enough to tell. */
  override skipValue(type: Token["type"], value: string): boolean {
    const token = this.peekToken();
    return token?.value === value && token.type === type && this.nextToken() !== null;
  }

  protected skipOperator(operator: string): boolean {
    return this.skipValue("operator", operator);
  }

  protected expectOperator(operator: string): void {
    if (!this.skipOperator(operator)) this.unexpected(`"${operator}"`);
  }

  protected expectName(): string {
    return this.sees("symbol") ? this.nextToken()!.value : this.unexpected("a name");
  }

  /** Items up to `closing`, separated by commas, with one allowed at the end. */
  protected parseDelimited<T>(closing: string, parseItem: () => T): T[] {
    const items: T[] = [];
    while (!this.skipOperator(closing)) {
      items.push(parseItem());
      if (!this.skip("comma") && !this.sees("operator", closing)) this.unexpected(`"," or "${closing}"`);
    }
    return items;
  }

  override parseExpression(): Expression {
    return this.parseTuple(() => this.parseConditional());
  }

  /** One item, or a tuple written without parentheses. */
  protected parseTuple(parseItem: () => Expression): Expression {
    const items = [parseItem()];
    if (!this.sees("comma")) return items[0]!;
    while (this.skip("comma") && !this.sees("variable-end") && !this.sees("block-end") && !this.sees("operator", ")")) {
      items.push(parseItem());
    }
    return { typename: "Tuple", lineno: items[0]!.lineno, items };
  }

  protected parseConditional(): Expression {
    return this.nested(() => {
      let node = this.parseLogic("or");
      while (this.skipSymbol("if")) {
        const test = this.parseLogic("or");
        const no = this.skipSymbol("else") ? this.parseConditional() : undefined;
        node = { typename: "Conditional", lineno: node.lineno, test, yes: node, no };
      }
      return node;
    });
  }

  protected parseLogic(word: "or" | "and"): Expression {
    const operand = () => (word === "or" ? this.parseLogic("and") : this.parseNegation());
    let left = operand();
    while (this.skipSymbol(word)) {
      left = { typename: word === "or" ? "Or" : "And", lineno: left.lineno, left, right: operand() };
    }
    return left;
  }

  private parseNegation(): Expression {
    if (!this.skipSymbol("not")) return this.parseComparison();
    return { typename: "Not", lineno: this.line, target: this.nested(() => this.parseNegation()) };
  }

  private parseComparison(): Expression {
    const first = this.parseArithmetic();
    const rest: [CompareOperator, Expression][] = [];
    while (this.sees("operator", "==", "!=", "<", "<=", ">", ">=") || this.sees("symbol", "in", "not")) {
      const { value } = this.nextToken()!;
      if (value === "not" && !this.skipSymbol("in")) this.unexpected('"in"');
      rest.push([value === "not" ? "not in" : (value as CompareOperator), this.parseArithmetic()]);
    }
    return rest.length > 0 ? { typename: "Compare", lineno: first.lineno, first, rest } : first;
  }

  /** Precedence climbing: takes in the operators that bind at least as tightly as `lowest`. All go left to right. */
  private parseArithmetic(lowest = 1): Expression {
    let left = this.parseFilters(this.parseSigned());
    for (let level = this.precedence; level >= lowest; level = this.precedence) {
      const { lineno } = left;
      if (this.sees("operator", "~")) {
        const items = [left];
        while (this.skipOperator("~")) items.push(this.parseArithmetic(level + 1));
        left = { typename: "Concat", lineno, items };
      } else {
        const operator = this.nextToken()!.value as ArithmeticOperator;
        left = { typename: "Arithmetic", lineno, operator, left, right: this.parseArithmetic(level + 1) };
      }
    }
    return left;
  }

  private get precedence(): number {
    const token = this.peekToken();
    return (token?.type === "operator" && PRECEDENCE.get(token.value)) || 0;
  }

  private parseSigned(): Expression {
    if (!this.sees("operator", "-", "+")) return this.parsePostfixes(this.parsePrimary());
    const { value, lineno } = this.nextToken()!;
    return { typename: value === "-" ? "Negate" : "Plus", lineno, target: this.nested(() => this.parseSigned()) };
  }

  override parsePrimary(): Expression {
    const lineno = this.line;
    const literal = (value: Value): Expression => ({ typename: "Literal", lineno, value });
    if (this.sees("symbol")) {
      const name = this.expectName();
      const constant = CONSTANTS.get(name);
      return constant === undefined ? new nunjucksNodes.Symbol(lineno, 0, name) : literal(constant);
    }
    if (this.sees("string")) {
      let text = "";
      while (this.sees("string")) text += this.nextToken()!.value;
      return literal(text);
    }
    if (this.sees("int")) return literal(BigInt(this.nextToken()!.value.replaceAll("_", "")));
    if (this.sees("float")) return literal(Number(this.nextToken()!.value.replaceAll("_", "")));
    if (this.skipOperator("(")) {
      const node: Expression = this.sees("operator", ")")
        ? { typename: "Tuple", lineno, items: [] }
        : this.parseExpression();
      this.expectOperator(")");
      return node;
    }
    if (this.skipOperator("[")) {
      return { typename: "List", lineno, items: this.parseDelimited("]", () => this.parseConditional()) };
    }
    if (!this.skipOperator("{")) this.unexpected("a value");
    const entries = this.parseDelimited("}", () => {
      const key = this.parseConditional();
      this.expectOperator(":");
      return [key, this.parseConditional()] as const;
    });
    return { typename: "Dict", lineno, entries };
  }

  protected parsePostfixes(start: Expression): Expression {
    const { lineno } = start;
    for (let target = start; ; ) {
      if (this.sees("operator", "(")) target = { typename: "Call", lineno, target, args: this.parseArguments() };
      else if (this.skipOperator("[")) target = this.parseSubscript(target);
      else if (!this.skipOperator(".")) return target;
      else if (this.sees("int")) target = { typename: "Item", lineno, target, key: this.parsePrimary() };
      else target = { typename: "Attribute", lineno, target, name: this.expectName() };
    }
  }

  private parseSubscript(target: Expression): Expression {
    const { lineno } = target;
    const bounds: Expression[] = [];
    if (this.sees("operator", "]")) this.unexpected("an index");
    do {
      bounds.push(
        this.sees("operator", ":", "]") ? { typename: "Literal", lineno, value: null } : this.parseExpression(),
      );
    } while (bounds.length < 3 && this.skipOperator(":"));
    this.expectOperator("]");
    if (bounds.length === 1) return { typename: "Item", lineno, target, key: bounds[0]! };
    return { typename: "Slice", lineno, target, bounds };
  }

  private parseArguments(): Arguments {
    if (!this.skipOperator("(")) return NO_ARGUMENTS;
    const positional: Expression[] = [];
    const named: [string, Expression][] = [];
    let spread: Expression | undefined;
    let spreadNamed: Expression | undefined;
    this.parseDelimited(")", () => {
      if (this.skipOperator("*")) spread = this.parseConditional();
      else if (this.skipOperator("**")) spreadNamed = this.parseConditional();
      else {
        const value = this.parseConditional();
        if (value.typename === "Symbol" && this.skipOperator("=")) named.push([value.value, this.parseConditional()]);
        else if (named.length > 0) this.fail("A positional argument cannot follow a named one.");
        else positional.push(value);
      }
    });
    return { positional, named, spread, spreadNamed };
  }

  protected parseFilterUse(): FilterUse {
    return { lineno: this.line, name: this.expectName(), args: this.parseArguments() };
  }

  private parseFilters(start: Expression): Expression {
    const { lineno } = start;
    for (let target = start; ; ) {
      if (this.skipOperator("|")) target = { typename: "Filter", lineno, target, use: this.parseFilterUse() };
      else if (this.skipSymbol("is")) target = this.parseTest(target);
      else return target;
    }
  }

  private parseTest(target: Expression): Expression {
    const negated = this.skipSymbol("not");
    let use = this.parseFilterUse();
    // `x is divisibleby 3` takes one argument without parentheses.
    const startsValue =
      (["string", "int", "float"] as const).some((type) => this.sees(type)) ||
      this.sees("operator", "[", "{") ||
      (this.sees("symbol") && !this.sees("symbol", "else", "or", "and", "if", "is", "in", "not", "recursive"));
    if (use.args === NO_ARGUMENTS && startsValue) {
      use = { ...use, args: { positional: [this.parsePostfixes(this.parsePrimary())], named: [] } };
    }
    const test: Expression = { typename: "Test", lineno: target.lineno, target, use };
    return negated ? { typename: "Not", lineno: target.lineno, target: test } : test;
  }
}
