import { character } from "@dre/core/plugin";
import * as z from "zod";
import { isUtf8, loadEncoding } from "./encoding.js";

/** A character that goes inside a line. */
export function inlineCharacter() {
  return character().refine((text) => !/[\r\n]/.test(text), "must not be a line break");
}

export function lineEndingOption() {
  return z.enum(["\r\n", "\n"]).default("\r\n").describe("Ends every line, the last too, on every operating system.");
}

export function encodingOption() {
  return z
    .string()
    .refine(
      (name) => isUtf8(name) || loadEncoding(name).then(Boolean),
      "must be an encoding such as utf-8, latin1, windows-1252, shift_jis or utf-16le",
    )
    .default("utf-8")
    .describe("Such as `latin1` or `windows-1252`. A character that it lacks fails the output.");
}
