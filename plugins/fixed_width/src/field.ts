import { compileStrftime, messageOf } from "@dre/core/plugin";
import { inlineCharacter } from "@dre/text-files";
import * as z from "zod";
import { MAX_WIDTH, parsePicture } from "./picture.js";

/** YAML reads `pad: 0` and `picture: 999` as numbers. */
export const fillCharacter = () =>
  z.union([inlineCharacter(), z.int().min(0).max(9).transform(String)], "must be exactly one character");
const pictureClause = () =>
  z.union([z.string(), z.int().transform(String)], 'must be text in quotes, such as "999.99"');

const writtenField = z.strictObject({
  name: z.string().describe("A column of the result. One column may feed several fields."),
  width: z.int().min(1).max(MAX_WIDTH).optional().describe("The field's width, sign and point included."),
  picture: pictureClause().optional().describe("A COBOL picture such as `X(10)` or `S9(5)V99`, instead of `width`."),
  header: z.string().optional().describe("The label in the header record. Default: `name`."),
  type: z.enum(["text", "number"]).optional().describe("Default: `number` with a number key or a `9` picture."),
  align: z.enum(["left", "right"]).optional().describe("Default: `left`, or `right` with a `9` picture."),
  pad: fillCharacter().optional().describe('Fills the field. Default: a space, or `"0"` with a `9` picture.'),
  truncate: z.boolean().default(false).describe("Cuts text that is too wide. A number is never cut."),
  decimals: z.int().min(0).max(100).optional().describe("Rounds to this many places, halves away from zero."),
  decimal_point: z.enum([".", ",", "implied"]).optional().describe("Default: `.`."),
  sign: z.enum(["leading", "always", "trailing", "overpunch", "none"]).optional().describe("Default: `leading`."),
  date_format: z.string().optional().describe("A strftime pattern for a date, time or timestamp column."),
  null_fill: fillCharacter().optional().describe("Fills the field for a null. Default: `pad`."),
});

type WrittenField = z.output<typeof writtenField>;

export interface NumberLayout {
  /** When absent, a number keeps its own. */
  readonly decimals: number | undefined;
  readonly point: NonNullable<WrittenField["decimal_point"]>;
  readonly sign: NonNullable<WrittenField["sign"]>;
  /** A picture's room before the point, which a missing sign does not add to. */
  readonly wholeDigits?: number;
}

/** A field with its picture and defaults applied. */
export interface Field {
  readonly name: string;
  readonly label: string;
  readonly width: number;
  readonly align: "left" | "right";
  readonly pad: string;
  readonly nullFill: string;
  readonly truncate: boolean;
  readonly number?: NumberLayout | undefined;
  readonly dateFormat?: string | undefined;
}

export const field = writtenField
  .superRefine((written, context) => {
    for (const [key, message] of problemsOf(written)) context.addIssue({ code: "custom", path: [key], message });
  })
  .transform(resolve);

function* problemsOf(written: WrittenField): Generator<[key: keyof WrittenField, message: string]> {
  const { width, picture: clause, type, date_format } = written;
  if (width === undefined && clause === undefined) yield ["width", "is required, unless there is a `picture`"];
  if (width !== undefined && clause !== undefined) yield ["width", "cannot go with `picture`, which sets the width"];

  const picture = clause === undefined ? undefined : parsePicture(clause);
  if (clause !== undefined && !picture) {
    yield ["picture", "must be like X(10), 9(4), 9(3).99 or S9(5)V99; packed decimals are not supported"];
  }
  if (picture && type && picture.kind !== type) yield ["type", `must be \`${picture.kind}\` with this picture`];
  for (const key of ["decimals", "decimal_point", "sign"] as const) {
    if (written[key] === undefined) continue;
    if ((picture?.kind ?? type) === "text") yield [key, "is for numbers, and this is a text field"];
    else if (picture && key !== "sign") yield [key, "cannot go with `picture`, which sets it"];
  }
  if (written.decimal_point === "implied" && written.decimals === undefined && !picture) {
    yield ["decimal_point", "needs `decimals` when it is `implied`"];
  }

  if (date_format === undefined) return;
  if (resolve(written).number) yield ["date_format", "cannot go on a number field"];
  try {
    compileStrftime(date_format);
  } catch (error) {
    yield ["date_format", `must be a strftime pattern: ${messageOf(error)}`];
  }
}

function resolve(written: WrittenField): Field {
  const { name, decimals, decimal_point, sign } = written;
  const picture = written.picture === undefined ? undefined : parsePicture(written.picture);
  const digits = picture?.kind === "number" ? picture : undefined;
  const signWidth = digits && (sign === "leading" || sign === "always" || sign === "trailing") ? 1 : 0;
  const pad = written.pad ?? (digits ? "0" : " ");
  const isNumber = written.type === "number" || (decimals ?? decimal_point ?? sign) !== undefined;
  const number: NumberLayout | undefined = digits
    ? { ...digits, sign: sign ?? (digits.signed ? "overpunch" : "none") }
    : isNumber
      ? { decimals, point: decimal_point ?? ".", sign: sign ?? "leading" }
      : undefined;
  return {
    name,
    label: written.header ?? name,
    width: (picture?.width ?? written.width ?? 0) + signWidth,
    align: written.align ?? (digits ? "right" : "left"),
    pad,
    nullFill: written.null_fill ?? pad,
    truncate: written.truncate && !number,
    number,
    dateFormat: written.date_format,
  };
}
