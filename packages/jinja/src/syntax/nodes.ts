import type { Value } from "../values/value.js";

/** nunjucks' own nodes carry these two members, so its nodes and ours form one tree. */
type Node<Type extends string, Fields = unknown> = {
  readonly typename: Type;
  readonly lineno: number;
} & Readonly<Fields>;

export type Name = Node<"Symbol", { value: string }>;

export interface Arguments {
  readonly positional: readonly Expression[];
  readonly named: readonly (readonly [string, Expression])[];
  /** `*items` and `**entries`. */
  readonly spread?: Expression | undefined;
  readonly spreadNamed?: Expression | undefined;
}

export interface FilterUse {
  readonly name: string;
  readonly args: Arguments;
  readonly lineno: number;
}

export type ArithmeticOperator = "+" | "-" | "*" | "/" | "//" | "%" | "**";
export type CompareOperator = "==" | "!=" | "<" | "<=" | ">" | ">=" | "in" | "not in";

export type Expression =
  | Name
  | Node<"Literal", { value: Value }>
  | Node<"List" | "Tuple" | "Concat", { items: readonly Expression[] }>
  | Node<"Dict", { entries: readonly (readonly [Expression, Expression])[] }>
  | Node<"Attribute", { target: Expression; name: string }>
  | Node<"Item", { target: Expression; key: Expression }>
  | Node<"Slice", { target: Expression; bounds: readonly Expression[] }>
  | Node<"Call", { target: Expression; args: Arguments }>
  | Node<"Filter" | "Test", { target: Expression; use: FilterUse }>
  | Node<"Not" | "Negate" | "Plus", { target: Expression }>
  | Node<"And" | "Or", { left: Expression; right: Expression }>
  | Node<"Arithmetic", { operator: ArithmeticOperator; left: Expression; right: Expression }>
  | Node<"Compare", { first: Expression; rest: readonly (readonly [CompareOperator, Expression])[] }>
  | Node<"Conditional", { test: Expression; yes: Expression; no: Expression | undefined }>;

export interface Parameter {
  readonly name: string;
  readonly fallback: Expression | undefined;
}

export type Body = Node<"NodeList", { children: readonly Statement[] }>;
export type MacroNode = Node<"Macro", { name: string; parameters: readonly Parameter[]; body: Body }>;
export type ForNode = Node<
  "For",
  {
    target: Expression;
    items: Expression;
    filter: Expression | undefined;
    recursive: boolean;
    body: Body;
    otherwise: Body | undefined;
  }
>;

export type Statement =
  | Body
  | MacroNode
  | ForNode
  | Node<"Output", { children: readonly [Expression | Node<"TemplateData", { value: string }>] }>
  | Node<"If", { cond: Expression; body: Body; else_: Statement | null }>
  | Node<"Set", { target: Expression; value: Expression }>
  /** A filter block, or with `target` a block `set`. */
  | Node<"Capture", { target: Expression | undefined; filters: readonly FilterUse[]; body: Body }>
  | Node<"With", { bindings: readonly (readonly [Expression, Expression])[]; body: Body }>
  | Node<"CallBlock", { target: Expression; args: Arguments; caller: MacroNode }>
  | Node<"Do", { value: Expression }>
  | Node<"Autoescape", { enabled: Expression; body: Body }>
  | Node<"Break" | "Continue">
  | Node<"Block", { name: Name; body: Body }>
  | Node<"Extends", { template: Expression }>
  | Node<"Include", { template: Expression; ignoreMissing: boolean | null }>
  | Node<"Import", { template: Expression; target: Expression; withContext: boolean | null }>
  | Node<
      "FromImport",
      {
        template: Expression;
        names: { children: readonly (Name | Node<"Pair", { key: Name; value: Name }>)[] };
        withContext: boolean | null;
      }
    >;
