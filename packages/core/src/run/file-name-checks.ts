// Finds the outputs whose files would take each other's names.
import type { Diagnostics } from "../errors/diagnostics.js";
import { mayBeNumbered, type PreparedOutput } from "./job.js";

/** The name of its one file, as far as that is known without rendering. */
function unrenderedName({ output, stem, extension, destinations: [first] }: PreparedOutput): string {
  const path = first?.plugin && !first.entry.zip && !output.forEach ? first.entry.path : undefined;
  const name = path?.text.split("/").at(-1);
  // These two differ from one output to the next, even where the text is the same.
  return name && !/\b(results|destination)\b/.test(name) ? name : stem + extension;
}

/** A single-table format puts the tabs' names in its file names when there are several. */
function tabsOf({ format, options, tabs }: PreparedOutput): string {
  return tabs.length <= 1 || options === undefined || format.combinesTables?.(options)
    ? ""
    : tabs.map(({ name }) => name).join("\n");
}

function sharesFile(a: PreparedOutput, b: PreparedOutput): boolean {
  return !a.output.forEach && !b.output.forEach && tabsOf(a) === tabsOf(b) && unrenderedName(a) === unrenderedName(b);
}

function checkZips(prepared: PreparedOutput, outputs: readonly PreparedOutput[], diagnostics: Diagnostics): void {
  for (const { entry } of prepared.destinations.filter((destination) => destination.entry.zip)) {
    const packed = [prepared, ...outputs.filter((other) => entry.attach.includes(other.label))].filter(
      ({ output }) => output.forEach && !output.fileName,
    );
    if (new Set(packed.map(({ extension }) => extension)).size === packed.length) continue;
    const message = "Two files in this zip would have the same name.";
    diagnostics.error("invalid-destination-option", message, entry.at, "Give one of the outputs a `file_name`.");
  }
}

export function checkFileNames(outputs: readonly PreparedOutput[], diagnostics: Diagnostics): void {
  for (const [index, prepared] of outputs.entries()) {
    const earlier = outputs.slice(0, index);
    const { output, label, extension } = prepared;
    if (output.name === undefined && earlier.some((other) => other.label === label)) {
      const message = `Two outputs without a name would both write a ${extension || "bare"} file.`;
      diagnostics.error("duplicate-output", message, output.at, "Give each a `name`.");
    } else if (!mayBeNumbered(prepared) && earlier.some((other) => sharesFile(other, prepared))) {
      const hint =
        "A Binding's outputs share one run folder, and each file is named by its first destination's `path`.";
      diagnostics.error(
        "duplicate-output",
        `Two outputs would both write ${unrenderedName(prepared)}.`,
        output.at,
        hint,
      );
    }
    checkZips(prepared, outputs, diagnostics);
  }
}
