import { compactJson } from "@dre/core/plugin";

export interface ArrayType {
  /** The function that prints an element. A domain shares that of the type beneath it. */
  readonly output: string;
  readonly delimiter: string;
}

const string = (text: string) => JSON.stringify(text);
/** JSON has no NaN or infinity. */
const number = (text: string) => (/\d$/.test(text) ? text : string(text));

const elementsAsJson: Readonly<Record<string, (text: string) => string>> = {
  boolout: (text) => String(text === "t"),
  int2out: number,
  int4out: number,
  int8out: number,
  float4out: number,
  float8out: number,
  numeric_out: number,
  json_out: compactJson,
  jsonb_out: compactJson,
  timestamptz_out: (text) => string(text.replace(/[+-]\d\d$/, "$&:00")),
};

/** Respells `{1,NULL}` or `[0:1]={"a b",c}` as JSON, with the numbers' own digits. */
export function arrayAsJson({ output, delimiter }: ArrayType): (text: string) => string {
  const element = elementsAsJson[output] ?? string;
  const punctuation = new Map([
    ["{", "["],
    ["}", "]"],
    [delimiter, ","],
    ["NULL", "null"],
  ]);
  const separator = `\\u{${delimiter.codePointAt(0)!.toString(16)}}`;
  const tokens = new RegExp(String.raw`"([^"\\]*(?:\\[^][^"\\]*)*)"|[^{}${separator}]+|[^]`, "gu");
  const respell = (token: string, quoted: string | undefined) =>
    quoted === undefined ? (punctuation.get(token) ?? element(token)) : element(quoted.replace(/\\([^])/g, "$1"));
  return (text) => text.slice(text.indexOf("{")).replace(tokens, respell);
}
