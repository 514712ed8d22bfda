// Scripts that run in the page, where a template's own never do.

/** Chromium's memory grows with the square of a table's length: one of 15,000 rows takes nearly 4 GB. */
const ROWS_PER_PART = 1000;

/** Layout does not wait for a font that only a page header uses. */
const LOAD_FONTS = "await Promise.allSettled([...document.fonts].map((font) => font.load()));";

/** Each further part starts a page, so that its heading looks like any other repeated one. */
const SPLIT_LONG_TABLES = `
  const groups = [...document.querySelectorAll("table:not(table table)")].map((table) => {
    const parts = [table];
    const rows = table.tBodies.length === 1 && !table.querySelector("tbody [rowspan]") ? [...table.tBodies[0].rows] : [];
    if (rows.length <= ${ROWS_PER_PART}) return parts;
    table.tBodies[0].replaceChildren();
    const footer = table.tFoot;
    table.deleteTFoot();
    for (let start = ${ROWS_PER_PART}; start < rows.length; start += ${ROWS_PER_PART}) {
      const part = table.cloneNode(true);
      part.deleteCaption();
      part.style.breakBefore = "page";
      part.tBodies[0].append(...rows.slice(start, start + ${ROWS_PER_PART}));
      parts.at(-1).after(part);
      parts.push(part);
    }
    table.tBodies[0].append(...rows.slice(0, ${ROWS_PER_PART}));
    parts.at(-1).tFoot = footer;
    return parts;
  });`;

/**
 * Chromium would cut the last columns off. On paper `100vw` is the width between the margins, and `tan(atan2(a, b))`
 * is CSS for a / b.
 */
const SHRINK_WIDE_TABLES = `
  for (const parts of groups) {
    const { maxWidth } = parts[0].style;
    for (const { style } of parts) style.maxWidth = "0";
    const narrowest = Math.max(1, ...parts.map((part) => part.offsetWidth));
    for (const { style } of parts) {
      style.maxWidth = maxWidth;
      style.zoom ||= "min(1, tan(atan2(100vw, " + narrowest + "px)))";
    }
  }`;

export const BEFORE_PRINTING = `(async () => { ${LOAD_FONTS} ${SPLIT_LONG_TABLES} ${SHRINK_WIDE_TABLES} })()`;
