import { fitChart } from "./charts.js";
import type { BlocksEntry } from "./settings.js";

const MAX_BLOCKS = 50;
const MAX_CHARTS = 2;
const interactiveType =
  /^(button|checkboxes|radio_buttons|overflow|feedback_buttons|icon_button|\w+_select|\w+picker|\w+_input)$/;

/** Whether the value holds an element that would need an app to answer it. */
function needsAnApp(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  if ("type" in value && interactiveType.test(String(value.type))) return !("url" in value);
  return Object.values(value).some(needsAnApp);
}

/** The entries' blocks, trimmed to Slack's limits, with a warning for each change. */
export function fitBlocks(entries: readonly BlocksEntry[]): { blocks: object[]; warnings: string[] } {
  const listed = entries.flatMap(({ component, keep = "first", blocks }) =>
    blocks.map((block) => ({ block, component, keep })),
  );
  const blocks: object[] = [];
  const warnings = new Set<string>();
  let [charts, interactive] = [0, false];
  for (const [index, { block, component, keep }] of listed.entries()) {
    const warn = (change: string) =>
      void warnings.add(`Slack block ${index + 1} (${component ?? "inline"}) ${change}.`);
    const isChart = block.type === "data_visualization";
    if (blocks.length === MAX_BLOCKS) {
      warn(`and any after it were left out, since a post takes ${MAX_BLOCKS} blocks`);
      break;
    }
    if (isChart && charts === MAX_CHARTS) {
      warn(`was left out, since a post takes ${MAX_CHARTS} charts`);
      continue;
    }
    const fitted = isChart ? fitChart(block, keep, warn) : block;
    if (!fitted) continue;
    if (isChart) charts++;
    if (!interactive && needsAnApp(block)) {
      interactive = true;
      warn("has an interactive element without a `url`, which DRE cannot answer");
    }
    blocks.push(fitted);
  }
  return { blocks, warnings: [...warnings] };
}
