import { characterCount, leadingText } from "@dre/core/plugin";
import * as z from "zod";

const MAX_SERIES = 12;
const MAX_POINTS = 20;
const MAX_LABEL = 20;
const MAX_TITLE = 50;

const label = z.union([z.string(), z.number()]).transform(String);
/** Exact decimals reach JSON as text, and a missing value as null. */
const point = z.looseObject({ label, value: z.coerce.number() });
const pie = z.looseObject({ segments: z.array(point) });
const plot = z.looseObject({
  series: z.array(z.looseObject({ name: label, data: z.array(point) })),
  axis_config: z.looseObject({
    categories: z.array(label),
    x_label: z.string().optional(),
    y_label: z.string().optional(),
  }),
});
const chartBlock = z.looseObject({ title: z.string(), chart: z.union([pie, plot]) });

type Warn = (change: string) => void;

/** Trims a chart to Slack's limits. One that is malformed is left for Slack to explain; one with no data is dropped. */
export function fitChart(block: object, keep: "first" | "last", warn: Warn): object | undefined {
  const { data } = chartBlock.safeParse(block);
  if (!data) return block;
  const asPie = pie.safeParse(data.chart).data;
  const chart = asPie ? fitPie(asPie, warn) : fitPlot(plot.parse(data.chart), keep, warn);
  if (chart) return { ...data, title: cutTitle(data.title, warn), chart };
  warn("was left out, since a chart needs at least 1 value");
  return undefined;
}

function fitPie(chart: z.output<typeof pie>, warn: Warn): object | undefined {
  const positive = chart.segments.filter(({ value }) => value > 0);
  if (positive.length < chart.segments.length) warn("lost its segments of 0 or less");
  const kept = first(positive, MAX_SERIES, "segments", warn);
  const labels = cutLabels(
    kept.map(({ label }) => label),
    warn,
  );
  return kept.length > 0
    ? { ...chart, segments: kept.map((segment, index) => ({ ...segment, label: labels[index] })) }
    : undefined;
}

function fitPlot(chart: z.output<typeof plot>, keep: "first" | "last", warn: Warn): object | undefined {
  const { categories: all, x_label, y_label } = chart.axis_config;
  const series = first(chart.series, MAX_SERIES, "series", warn);
  if (all.length > MAX_POINTS) warn(`keeps the ${keep} ${MAX_POINTS} of its ${all.length} points`);
  const kept = keep === "last" ? all.slice(-MAX_POINTS) : all.slice(0, MAX_POINTS);
  if (series.length === 0 || kept.length === 0) return undefined;

  const [categories, names] = [
    cutLabels(kept, warn),
    cutLabels(
      series.map(({ name }) => name),
      warn,
    ),
  ];
  const known = new Set(all);
  const fitted = series.map((one, index) => {
    const values = new Map(one.data.map(({ label, value }) => [label, value]));
    if (kept.some((category) => !values.has(category)))
      warn(`shows 0 where "${one.name}" lacks a point, since each category needs one`);
    if (one.data.some(({ label }) => !known.has(label)))
      warn(`lost the points of "${one.name}" that are in no category`);
    return {
      ...one,
      name: names[index],
      data: kept.map((category, at) => ({ label: categories[at], value: values.get(category) ?? 0 })),
    };
  });
  const titles = { x_label: x_label && cutTitle(x_label, warn), y_label: y_label && cutTitle(y_label, warn) };
  return { ...chart, series: fitted, axis_config: { ...chart.axis_config, categories, ...titles } };
}

function first<T>(items: readonly T[], limit: number, what: string, warn: Warn): T[] {
  if (items.length > limit) warn(`keeps the first ${limit} of its ${items.length} ${what}`);
  return items.slice(0, limit);
}

const cut = (text: string, limit: number, ending = "…") => leadingText(text, limit - ending.length) + ending;

function cutTitle(title: string, warn: Warn): string {
  if (characterCount(title) <= MAX_TITLE) return title;
  warn(`had a title cut to ${MAX_TITLE} characters`);
  return cut(title, MAX_TITLE);
}

/** Labels that differed still differ, since Slack matches points by them. */
function cutLabels(labels: readonly string[], warn: Warn): string[] {
  const used = new Set(labels);
  return labels.map((text) => {
    if (characterCount(text) <= MAX_LABEL) return text;
    warn(`had labels cut to ${MAX_LABEL} characters`);
    let short = cut(text, MAX_LABEL);
    for (let copy = 2; used.has(short); copy++) short = cut(text, MAX_LABEL, `…${copy}`);
    used.add(short);
    return short;
  });
}
