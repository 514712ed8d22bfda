// Places a query entry's charts on its sheet.
import { DreError, isTemporalType } from "@dre/core/plugin";
import { type Area, absoluteName, type Cell, columnArea, MAX_COLUMNS, MAX_ROWS } from "../addresses.js";
import type { SheetEntry } from "../groundwork.js";
import { RELATIONSHIP_NAMESPACE } from "../package/office-package.js";
import type { Chart } from "../settings/options.js";
import type { Workbook } from "../workbook.js";
import { attributesXml, element, type XmlElement } from "../xml.js";
import { type ChartColumn, chartPart, DRAWING_NAMESPACE } from "./chart-part.js";
import { columnNamed, mayHoldNumbers, type SheetColumn } from "./columns.js";

const EMU_PER_PIXEL = 9525;
const SIZE = `cx="${576 * EMU_PER_PIXEL}" cy="${300 * EMU_PER_PIXEL}"`;
/** From one chart's top to the next one's. LibreOffice's rows are lower than Excel's, and need this many. */
const ROWS_PER_CHART = 18;
/** Further slices keep the viewer's own colours. */
const MAX_COLOURED_SLICES = 100;

interface ChartData {
  readonly sheet: SheetEntry;
  /** The header, if any, and the data. */
  readonly table: Area;
  readonly firstRow: number;
  readonly columns: readonly SheetColumn[];
}

export function checkCharts(charts: readonly Chart[], columns: readonly SheetColumn[], sheet: string): void {
  const named = (name: string) => columnNamed(columns, name, `Sheet "${sheet}": a chart`);
  for (const { x, y } of charts) {
    named(x);
    const unfit = y.map(named).find(({ cells, settings }) => !mayHoldNumbers(cells.type, settings));
    if (unfit) throw new DreError(`${unfit.place}: a chart's \`y\` must be a number column.`);
  }
}

/** Adds the charts' parts, and returns the sheet's section that shows them. */
export function addCharts({ parts }: Workbook, charts: readonly Chart[], data: ChartData): XmlElement {
  const drawing = parts.add(data.sheet.path, "drawing", "xl/drawings/drawing#");
  const slices = Math.min(MAX_COLOURED_SLICES, data.table.last.row - data.firstRow + 1);
  let unplaced = 0;
  const besideTable = (): Cell => ({
    column: Math.min(MAX_COLUMNS, data.table.last.column + 2),
    // Below the header, so that a frozen one does not cut the chart in two.
    row: Math.min(MAX_ROWS, data.firstRow + ROWS_PER_CHART * unplaced++),
  });
  const frames = charts.map((chart, index) => {
    const { id, path } = parts.add(drawing.path, "chart", "xl/charts/chart#");
    const series = chart.y.map((name) => chartColumn(name, data));
    parts.put(path, chartPart(chart, chartColumn(chart.x, data), series, slices));
    return { xml: frameXml(chart, chart.anchor ?? besideTable(), index + 1, id) };
  });
  const namespaces = {
    "xmlns:xdr": `${DRAWING_NAMESPACE}/spreadsheetDrawing`,
    "xmlns:a": `${DRAWING_NAMESPACE}/main`,
    "xmlns:r": RELATIONSHIP_NAMESPACE,
  };
  parts.put(drawing.path, element("xdr:wsDr", namespaces, ...frames));
  return element("drawing", { "xmlns:r": RELATIONSHIP_NAMESPACE, "r:id": drawing.id });
}

function chartColumn(name: string, { sheet, table, firstRow, columns }: ChartData): ChartColumn {
  const { position, settings, typeFormat, cells } = columns.find((column) => column.name === name)!;
  return {
    name,
    range: absoluteName(sheet.name, columnArea(position, firstRow, table.last.row)),
    format: settings.format ?? typeFormat ?? "General",
    isNumeric: mayHoldNumbers(cells.type, settings) || isTemporalType(cells.type),
  };
}

function frameXml({ title, y }: Chart, { column, row }: Cell, number: number, relationship: string): string {
  const names = attributesXml({ id: number + 1, name: `Chart ${number}`, descr: title ?? y.join(", ") });
  return `<xdr:oneCellAnchor>
  <xdr:from><xdr:col>${column - 1}</xdr:col><xdr:colOff>0</xdr:colOff><xdr:row>${row - 1}</xdr:row><xdr:rowOff>0</xdr:rowOff></xdr:from>
  <xdr:ext ${SIZE}/>
  <xdr:graphicFrame macro="">
    <xdr:nvGraphicFramePr><xdr:cNvPr${names}/><xdr:cNvGraphicFramePr/></xdr:nvGraphicFramePr>
    <xdr:xfrm><a:off x="0" y="0"/><a:ext cx="0" cy="0"/></xdr:xfrm>
    <a:graphic><a:graphicData uri="${DRAWING_NAMESPACE}/chart">
      <c:chart xmlns:c="${DRAWING_NAMESPACE}/chart" r:id="${relationship}"/>
    </a:graphicData></a:graphic>
  </xdr:graphicFrame>
  <xdr:clientData/>
</xdr:oneCellAnchor>`;
}
