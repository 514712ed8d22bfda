import { asHtml, type Line, type Markup, spellSpans } from "@dre/core/plugin";

// Mail programs drop style sheets, so styles are inline. Text keeps the reader's colours, for dark themes.
const bodyStyle =
  "font-family:-apple-system,'Segoe UI',Roboto,Helvetica,Arial,sans-serif;font-size:15px;line-height:1.5;max-width:640px;overflow-wrap:break-word";
const codeStyle =
  "font-family:Menlo,Consolas,monospace;font-size:90%;background:rgba(127,127,127,.15);padding:1px 4px;border-radius:3px";
const blockStyle = "margin:0 0 12px";

const markup: Markup = {
  text: asHtml,
  code: (text) => `<code style="${codeStyle}">${asHtml(text)}</code>`,
  bold: (inner) => `<strong>${inner}</strong>`,
  italic: (inner) => `<em>${inner}</em>`,
  link: (inner, url) => `<a href="${asHtml(url)}">${inner}</a>`,
};

/** Runs of bullets, and runs of other lines between blank ones. */
function blocksOf(lines: readonly Line[]): Line[][] {
  const blocks: Line[][] = [[]];
  for (const line of lines) {
    const blank = line.spans.length === 0;
    if (blank || line.bullet !== blocks.at(-1)![0]?.bullet) blocks.push([]);
    if (!blank) blocks.at(-1)!.push(line);
  }
  return blocks.filter((block) => block.length > 0);
}

function blockHtml(block: readonly Line[]): string {
  const items = block.map(({ spans }) => spellSpans(spans, markup));
  if (!block[0]!.bullet) return `<p style="${blockStyle}">${items.join("<br>\n")}</p>`;
  return `<ul style="${blockStyle};padding-left:24px">\n${items.map((item) => `<li>${item}</li>\n`).join("")}</ul>`;
}

export function messageHtml(title: string, lines: readonly Line[]): string {
  return `<!doctype html>
<html>
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${asHtml(title)}</title></head>
<body><div style="${bodyStyle}">
${blocksOf(lines).map(blockHtml).join("\n")}
</div></body>
</html>
`;
}
