/**
 * Runs in the page, where a template's own scripts never do. It loads the fonts that only a page header uses, which
 * layout would not wait for. It also shrinks any table that is too wide for the paper, whose last columns Chromium
 * would cut off. On paper `100vw` is the width between the margins, and `tan(atan2(a, b))` is CSS for a / b.
 */
export const BEFORE_PRINTING = `(async () => {
  await Promise.allSettled([...document.fonts].map((font) => font.load()));
  const tables = [...document.querySelectorAll("table:not(table table)")];
  const limits = tables.map((table) => table.style.maxWidth);
  for (const table of tables) table.style.maxWidth = "0";
  const narrowest = tables.map((table) => table.offsetWidth);
  tables.forEach((table, index) => {
    table.style.maxWidth = limits[index];
    if (narrowest[index] > 0) table.style.zoom ||= "min(1, tan(atan2(100vw, " + narrowest[index] + "px)))";
  });
})()`;
