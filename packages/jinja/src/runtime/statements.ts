import { TemplateError } from "../errors.js";
import { after, firstResult, type Maybe } from "../maybe.js";
import type { MacroNode, Statement } from "../syntax/nodes.js";
import { escapeHtml } from "../values/text.js";
import { isTruthy, type Value } from "../values/value.js";
import { capture, print } from "./capture.js";
import { blockRunner, compileExtends, compileImport, compileInclude } from "./composition.js";
import { compileAll, compileAssignment, compileCall, compileExpression, compileFilter } from "./expressions.js";
import { type Execute, type Frame, innerFrame } from "./frame.js";
import { compileLoop } from "./loops.js";
import { compileMacro } from "./macros.js";
import type { Outline } from "./outline.js";

type Of<Type> = Statement & { typename: Type };

export class StatementCompiler {
  readonly blocks = new Map<string, Execute>();
  private macroDepth = 0;

  constructor(private readonly outline: Outline) {}

  compile(node: Statement): Execute {
    const execute = this.compileBare(node);
    if (node.typename === "NodeList") return execute;
    const at = { file: this.outline.file, line: node.lineno };
    return (frame) => {
      frame.runtime.at = at;
      frame.runtime.spend(1);
      return execute(frame);
    };
  }

  private compileBare(node: Statement): Execute {
    const { outline } = this;
    switch (node.typename) {
      case "NodeList": {
        const steps = node.children.map((child) => this.compile(child));
        return steps.length === 1 ? steps[0]! : (frame) => firstResult(steps.length, (index) => steps[index]!(frame));
      }
      case "Output": {
        const [child] = node.children;
        if (child.typename === "TemplateData") return (frame) => frame.out.append(child.value);
        return this.using(compileExpression(child, outline), print);
      }
      case "If": {
        const test = compileExpression(node.cond, outline);
        const [yes, no] = [this.compile(node.body), node.else_ && this.compile(node.else_)];
        return this.using(test, (frame, value) => (isTruthy(value) ? yes(frame) : no?.(frame)));
      }
      case "For":
        return compileLoop(node, outline, this.compile(node.body), node.otherwise && this.compile(node.otherwise));
      case "Break":
        return () => "break";
      case "Continue":
        return () => "continue";
      case "Do":
        return this.using(compileExpression(node.value, outline), () => undefined);
      case "Set": {
        const assign = compileAssignment(node.target, outline);
        return this.using(compileExpression(node.value, outline), assign);
      }
      case "Capture":
        return this.compileCapture(node);
      case "With":
        return this.compileWith(node);
      case "Autoescape":
        return this.compileAutoescape(node);
      case "Macro": {
        outline.assigned.add(node.name);
        const define = this.compileMacro(node, this.macroDepth === 0);
        return (frame) => void frame.scope.values.set(node.name, define(frame));
      }
      case "CallBlock": {
        const call = compileCall(node.target, node.args, outline);
        const defineCaller = this.compileMacro(node.caller, false);
        return this.using((frame) => call(frame, defineCaller(frame)), print);
      }
      case "Block":
        return this.compileBlock(node);
      case "Extends":
        return compileExtends(node, outline);
      case "Include":
        return compileInclude(node, outline);
      case "Import":
      case "FromImport":
        return compileImport(node, outline);
    }
  }

  private using<T>(
    evaluate: (frame: Frame) => Maybe<T>,
    use: (frame: Frame, value: T) => ReturnType<Execute>,
  ): Execute {
    return (frame) => {
      const value = evaluate(frame);
      return value instanceof Promise ? value.then((ready: T) => use(frame, ready)) : use(frame, value);
    };
  }

  private compileMacro(node: MacroNode, exported: boolean): (frame: Frame) => Value {
    this.macroDepth++;
    const define = compileMacro(node, this.outline, exported, () => this.compile(node.body));
    this.macroDepth--;
    return define;
  }

  private compileCapture(node: Of<"Capture">): Execute {
    const body = this.compile(node.body);
    const filters = node.filters.map((use) => compileFilter(use, this.outline));
    const finish = node.target ? compileAssignment(node.target, this.outline) : print;
    const filtered = (frame: Frame) =>
      filters.reduce<Maybe<Value>>(
        (value, filter) => after(value, (ready) => filter(ready, frame)),
        capture(frame, body),
      );
    return this.using(filtered, finish);
  }

  private compileWith(node: Of<"With">): Execute {
    const assignments = node.bindings.map(([target]) => compileAssignment(target, this.outline));
    const evaluate = compileAll(
      node.bindings.map(([, value]) => value),
      this.outline,
    );
    const body = this.compile(node.body);
    return this.using(evaluate, (outer, values) => {
      const frame = innerFrame(outer);
      for (const [index, assign] of assignments.entries()) assign(frame, values[index]!);
      return body(frame);
    });
  }

  private compileAutoescape(node: Of<"Autoescape">): Execute {
    const body = this.compile(node.body);
    return this.using(compileExpression(node.enabled, this.outline), (frame, enabled) => {
      const { runtime } = frame;
      const before = runtime.escape;
      runtime.escape = isTruthy(enabled) ? (before ?? escapeHtml) : undefined;
      return after(body(frame), (signal) => {
        runtime.escape = before;
        return signal;
      });
    });
  }

  private compileBlock({ name: { value: name }, body, lineno }: Of<"Block">): Execute {
    const execute = this.compile(body);
    if (this.blocks.has(name)) {
      throw new TemplateError(`The block "${name}" is defined twice.`, "syntax", {
        file: this.outline.file,
        line: lineno,
      });
    }
    this.blocks.set(name, execute);
    return blockRunner(name, execute);
  }
}
