import { after, type Maybe } from "../maybe.js";
import { isSafe, plain, type Text, TextBuilder, withDataRewritten } from "../values/text.js";
import type { Value } from "../values/value.js";
import { type Frame, innerFrame } from "./frame.js";

/** Runs a body in a scope of its own, and gives what it printed. */
export function capture(outer: Frame, body: (frame: Frame) => Maybe<unknown>): Maybe<Text> {
  const frame = innerFrame(outer, new TextBuilder());
  return after(body(frame), () => frame.out.finish(frame.runtime.escape !== undefined));
}

export function print({ runtime, out }: Frame, value: Value): undefined {
  const text = withDataRewritten(runtime.text(value), runtime.rewriteData);
  out.append(runtime.escape && !isSafe(text) ? runtime.escape(plain(text)) : text, runtime.at);
}
