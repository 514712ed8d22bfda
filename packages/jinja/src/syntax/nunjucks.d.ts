// nunjucks ships no types. These cover the parts of its parser that this package builds on.

declare module "nunjucks/src/parser.js" {
  type Token = import("./lexer.js").Token;
  type Body = import("./nodes.js").Body;
  type Expression = import("./nodes.js").Expression;
  type Statement = import("./nodes.js").Statement;

  class Parser {
    constructor(tokens: { nextToken(): Token | null; tags: Record<string, string> });
    breakOnBlocks: string[] | null;
    nextToken(): Token | null;
    peekToken(): Token | null;
    skip(type: Token["type"]): boolean;
    skipValue(type: Token["type"], value: string): boolean;
    skipSymbol(name: string): boolean;
    advanceAfterBlockEnd(name?: string): void;
    fail(message: string, line?: number): never;
    parse(): Body;
    parseUntilBlocks(...names: string[]): Body;
    parseStatement(): Statement | null;
    parseExpression(): Expression;
    parsePrimary(): Expression;
  }
  const parser: { Parser: typeof Parser };
  export default parser;
}

declare module "nunjucks/src/nodes.js" {
  const nodes: { Symbol: new (line: number, column: number, name: string) => import("./nodes.js").Name };
  export default nodes;
}
