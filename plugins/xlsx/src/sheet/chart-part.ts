// A chart's XML. It holds no copy of the data: Excel and LibreOffice draw it from the cells.
import type { Chart } from "../settings/options.js";
import { attributesXml, element, escapeText, type XmlElement } from "../xml.js";

export const DRAWING_NAMESPACE = "http://schemas.openxmlformats.org/drawingml/2006";

export interface ChartColumn {
  readonly name: string;
  readonly range: string;
  readonly format: string;
  readonly isNumeric: boolean;
}

const PALETTE = ["1F3864", "6FA8DC", "ED9B40", "4E9F7D", "C0504D", "8E7CC3", "7F7F7F", "D4B106", "2E8B9E", "B5835A"];
const INK = "404040";
const GRID = "D9D9D9";
const AXES = '<c:axId val="1"/><c:axId val="2"/>';

const solid = (hex: string) => `<a:solidFill><a:srgbClr val="${hex}"/></a:solidFill>`;
const stroke = (hex: string, width = 9525) => `<a:ln w="${width}">${solid(hex)}</a:ln>`;
const shape = (properties: string) => `<c:spPr>${properties}</c:spPr>`;
const paint = (index: number) => PALETTE[index % PALETTE.length]!;
const typeface = (size: number, bold: 0 | 1) =>
  `<a:pPr><a:defRPr sz="${size * 100}" b="${bold}">${solid(INK)}<a:latin typeface="Calibri"/></a:defRPr></a:pPr>`;
const LABELS = `<c:txPr><a:bodyPr/><a:p>${typeface(9, 0)}<a:endParaRPr lang="en-US"/></a:p></c:txPr>`;

export function chartPart(chart: Chart, x: ChartColumn, series: readonly ChartColumn[], slices: number): XmlElement {
  const { type, title } = chart;
  const plot = plotXml(type, series.map((y, index) => seriesXml(type, x, y, index, slices)).join(""));
  // Without a title, the legend is all that names a lone series.
  const hasLegend = type === "pie" || series.length > 1 || !title;
  const legend = `<c:legend><c:legendPos val="${type === "pie" ? "r" : "b"}"/><c:overlay val="0"/>${LABELS}</c:legend>`;
  const xml = `<c:roundedCorners val="0"/>
<c:chart>
  ${title ? titleXml(title) : ""}<c:autoTitleDeleted val="${title ? 0 : 1}"/>
  <c:plotArea><c:layout/>${plot}${type === "pie" ? "" : axesXml(type, x, series[0]!)}</c:plotArea>
  ${hasLegend ? legend : ""}<c:plotVisOnly val="1"/><c:dispBlanksAs val="gap"/>
</c:chart>
${shape(solid("FFFFFF") + stroke(GRID))}`;
  const namespaces = { "xmlns:c": `${DRAWING_NAMESPACE}/chart`, "xmlns:a": `${DRAWING_NAMESPACE}/main` };
  return element("c:chartSpace", namespaces, { xml });
}

function titleXml(title: string): string {
  const text = `<a:p>${typeface(12, 1)}<a:r><a:t>${escapeText(title)}</a:t></a:r></a:p>`;
  return `<c:title><c:tx><c:rich><a:bodyPr/>${text}</c:rich></c:tx><c:overlay val="0"/></c:title>`;
}

function plotXml(type: Chart["type"], series: string): string {
  const standard = `<c:grouping val="standard"/><c:varyColors val="0"/>${series}`;
  if (type === "pie") return `<c:pieChart><c:varyColors val="1"/>${series}<c:firstSliceAng val="0"/></c:pieChart>`;
  if (type === "line") return `<c:lineChart>${standard}<c:marker val="1"/>${AXES}</c:lineChart>`;
  if (type === "area") return `<c:areaChart>${standard}${AXES}</c:areaChart>`;
  return `<c:barChart><c:barDir val="${type === "bar" ? "bar" : "col"}"/><c:grouping val="clustered"/>
    <c:varyColors val="0"/>${series}<c:gapWidth val="70"/>${AXES}</c:barChart>`;
}

function seriesXml(type: Chart["type"], x: ChartColumn, y: ChartColumn, index: number, slices: number): string {
  const reference = (kind: string, { range }: ChartColumn) =>
    `<c:${kind}Ref><c:f>${escapeText(range)}</c:f></c:${kind}Ref>`;
  return `<c:ser>
    <c:idx val="${index}"/><c:order val="${index}"/><c:tx><c:v>${escapeText(y.name)}</c:v></c:tx>
    ${seriesLook(type, paint(index), slices)}
    <c:cat>${reference(x.isNumeric ? "num" : "str", x)}</c:cat><c:val>${reference("num", y)}</c:val>
    ${type === "line" ? '<c:smooth val="0"/>' : ""}
  </c:ser>`;
}

function seriesLook(type: Chart["type"], hex: string, slices: number): string {
  if (type === "line") return `${shape(stroke(hex, 28_575))}<c:marker><c:symbol val="none"/></c:marker>`;
  // See-through, so that an area does not hide those behind it.
  if (type === "area")
    return shape(`<a:solidFill><a:srgbClr val="${hex}"><a:alpha val="70000"/></a:srgbClr></a:solidFill>`);
  if (type !== "pie") return `${shape(solid(hex))}<c:invertIfNegative val="0"/>`;
  const slice = (_: unknown, index: number) =>
    `<c:dPt><c:idx val="${index}"/><c:bubble3D val="0"/>${shape(solid(paint(index)) + stroke("FFFFFF"))}</c:dPt>`;
  return `${Array.from({ length: slices }, slice).join("")}
    <c:dLbls>${LABELS}<c:dLblPos val="outEnd"/><c:showLegendKey val="0"/><c:showVal val="0"/><c:showCatName val="0"/>
    <c:showSerName val="0"/><c:showPercent val="1"/><c:showBubbleSize val="0"/></c:dLbls>`;
}

function axesXml(type: Chart["type"], x: ChartColumn, y: ChartColumn): string {
  // A bar chart lists its categories downwards, as the table does, and keeps its scale at the bottom.
  const lying = type === "bar";
  const ticks = ({ format }: ChartColumn, labels: string) =>
    `<c:numFmt${attributesXml({ formatCode: format, sourceLinked: 0 })}/>
    <c:majorTickMark val="none"/><c:minorTickMark val="none"/><c:tickLblPos val="${labels}"/>`;
  return `<c:catAx>
    <c:axId val="1"/><c:scaling><c:orientation val="${lying ? "maxMin" : "minMax"}"/></c:scaling>
    <c:delete val="0"/><c:axPos val="${lying ? "l" : "b"}"/>${ticks(x, "low")}${shape(stroke(GRID))}${LABELS}
    <c:crossAx val="2"/><c:crosses val="autoZero"/><c:auto val="0"/>
  </c:catAx>
  <c:valAx>
    <c:axId val="2"/><c:scaling><c:orientation val="minMax"/></c:scaling>
    <c:delete val="0"/><c:axPos val="${lying ? "b" : "l"}"/><c:majorGridlines>${shape(stroke(GRID))}</c:majorGridlines>
    ${ticks(y, "nextTo")}${shape("<a:ln><a:noFill/></a:ln>")}${LABELS}
    <c:crossAx val="1"/><c:crosses val="${lying ? "max" : "autoZero"}"/>
    <c:crossBetween val="${type === "area" ? "midCat" : "between"}"/>
  </c:valAx>`;
}
