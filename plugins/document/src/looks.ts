/** `:where` has no specificity, so any rule of a template's own wins. */
export const TABLE_CSS = `
:where(.dre-table) { width: 100%; border-spacing: 0; font-variant-numeric: tabular-nums; }
:where(.dre-table tr) { break-inside: avoid; }
:where(.dre-table th, .dre-table td) { padding: 0.45em 0.7em; text-align: start; vertical-align: top; }
:where(.dre-table th) { border-bottom: 1.5px solid #1d3557; color: #1d3557; font-weight: 600; vertical-align: bottom; }
:where(.dre-table td) { border-bottom: 1px solid #e1e6ed; max-width: 40em; overflow-wrap: break-word; }
:where(.dre-table td.num, .dre-table td.date) { white-space: nowrap; }
:where(.dre-table .num) { text-align: end; }
:where(.dre-table tbody tr:nth-child(even)) { background: #f6f8fb; }
`;

/** The report's name reaches the page header through a custom property, as an attribute is where escaping holds. */
export const DEFAULT_DOCUMENT = `<!doctype html>
<html lang="{{ locale | replace('_', '-') }}" data-title="{{ run.report }}">
<head>
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{{ run.report }}</title>
<style>
html { --title: attr(data-title); color: #1f2933; font: 9.5pt/1.4 "IBM Plex Sans", "Noto Sans", "Segoe UI", Helvetica, Arial, sans-serif; }
body { margin: 0; }
header { display: flex; justify-content: space-between; align-items: baseline; gap: 2em; padding-bottom: 0.7em; border-bottom: 3px solid #1d3557; }
h1 { margin: 0; color: #1d3557; font-size: 2.1em; font-weight: 600; }
h2 { margin: 1.8em 0 0.4em; font-size: 1.25em; font-weight: 600; break-after: avoid; }
time, .empty { color: #616e7c; white-space: nowrap; }
@media screen {
  html { font-size: 14px; }
  body { max-width: 75em; margin: 3em auto; padding: 0 1.5em; }
  section { overflow-x: auto; }
}
@page {
  color: #616e7c;
  font-size: 8pt;
  @top-left { content: var(--title); }
  @bottom-right { content: counter(page) " / " counter(pages); }
}
@page :first { @top-left { content: none; } }
</style>
</head>
<body>
<header><h1>{{ run.report }}</h1><time>{{ run.date | date('d mmmm yyyy') }}</time></header>
{% for tab in tabs %}<section>
<h2>{{ tab.name }}</h2>
{{ table(tab.result) }}
{% if not tab.result.row_count %}<p class="empty">No rows.</p>{% endif %}
</section>
{% endfor %}</body>
</html>
`;
