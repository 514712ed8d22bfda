import * as z from "zod";
import { defineFormat } from "../plugin/define.js";

export const DEFAULT_MAX_ROWS = 1000;

const options = z
  .strictObject({
    text: z
      .string()
      .optional()
      .describe("The message: Jinja over `results`, in a small Markdown subset. Default: a summary of each query."),
    file: z.string().optional().describe("The same from a file, relative to the project root or to templates/."),
    title: z
      .string()
      .optional()
      .describe("Jinja. An email's subject and a post's heading. Default `<report>: <run date>`."),
    max_rows: z
      .int()
      .min(1)
      .default(DEFAULT_MAX_ROWS)
      .describe("How many rows of each query `results.<query>.rows` holds."),
  })
  .refine(({ text, file }) => text === undefined || file === undefined, "can have `text` or `file`, not both");

export type MessageOptions = z.output<typeof options>;

export function markdownOf({ title, text }: Pick<MessageOptions, "title" | "text">): Buffer {
  return Buffer.from(`# ${title}\n\n${text}\n`);
}

/** The engine renders a message after the files are delivered, and hands its title and text to `write`. */
export const message = defineFormat({
  name: "message",
  extension: "md",
  mediaType: "text/markdown",
  options,
  combinesTables: () => true,
  write: (job) => job.sink.write(markdownOf(job.options)),
});

/** One block a query: a value, the columns of a single row, or a list of the first ten rows. */
export const DEFAULT_TEXT = `
{%- for name, result in results.items() %}
  {%- if not loop.first %}{{ "\\n\\n" }}{% endif %}
  {%- if loop.length > 1 or result.row_count != 1 %}**{{ titles[name] }}**{{ "\\n" }}{% endif %}
  {%- if result.row_count == 0 %}No rows.
  {%- elif result.row_count == 1 %}
    {%- for column in result.columns %}{{ "\\n" if not loop.first }}{{ column }}: {{ result.first[loop.index0] | shown }}{% endfor %}
  {%- else %}
    {%- for row in result.rows[:10] %}{{ "\\n" if not loop.first }}- {% for column in result.columns %}
      {{- ", " if not loop.first }}{% if loop.length > 1 %}{{ column }}: {% endif %}{{ row[loop.index0] | shown }}{% endfor %}
    {%- endfor %}
    {%- set rest = result.row_count - result.rows[:10] | length %}
    {%- if rest %}{{ "\\n" }}+ {{ rest | number }} more{% endif %}
  {%- endif %}
{%- endfor %}`;
