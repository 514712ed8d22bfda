import { element, toXml, XML_DECLARATION, type XmlElement } from "../xml.js";
import { packNow } from "./compressor.js";
import {
  type BaseParts,
  CONTENT_TYPES,
  contentTypes,
  MAIN_NAMESPACE,
  RELATIONSHIP_NAMESPACE,
} from "./office-package.js";

const PACKAGE_NAMESPACE = "http://schemas.openxmlformats.org/package/2006";
const WORKBOOK = "xl/workbook.xml";

const trees: Record<string, XmlElement> = {
  [CONTENT_TYPES]: element(
    "Types",
    { xmlns: `${PACKAGE_NAMESPACE}/content-types` },
    element("Default", { Extension: "rels", ContentType: "application/vnd.openxmlformats-package.relationships+xml" }),
    element("Default", { Extension: "xml", ContentType: "application/xml" }),
    element("Override", { PartName: `/${WORKBOOK}`, ContentType: contentTypes.officeDocument }),
  ),
  "_rels/.rels": element(
    "Relationships",
    { xmlns: `${PACKAGE_NAMESPACE}/relationships` },
    element("Relationship", { Id: "rId1", Type: `${RELATIONSHIP_NAMESPACE}/officeDocument`, Target: WORKBOOK }),
  ),
  [WORKBOOK]: element(
    "workbook",
    { xmlns: MAIN_NAMESPACE },
    element("bookViews", {}, element("workbookView")),
    element("sheets"),
  ),
};

/** A workbook with no sheets. A new workbook is this template with sheets added. */
export function blankParts(): BaseParts {
  return {
    paths: new Set(Object.keys(trees)),
    tree: (path) => trees[path]!,
    packed: (path) => packNow(Buffer.from(XML_DECLARATION + toXml(trees[path]!))),
  };
}

/** Calibri 11, and the two fills that Excel reserves. */
export function blankStyles(): XmlElement {
  const list = (name: string, ...entries: XmlElement[]) => element(name, { count: entries.length }, ...entries);
  const setting = (name: string, val: string | number) => element(name, { val });
  const fill = (patternType: string) => element("fill", {}, element("patternFill", { patternType }));
  const format = { numFmtId: 0, fontId: 0, fillId: 0, borderId: 0 };
  return element(
    "styleSheet",
    { xmlns: MAIN_NAMESPACE },
    list("fonts", element("font", {}, setting("sz", 11), setting("name", "Calibri"), setting("family", 2))),
    list("fills", fill("none"), fill("gray125")),
    list("borders", element("border", {}, ...["left", "right", "top", "bottom"].map((side) => element(side)))),
    list("cellStyleXfs", element("xf", format)),
    list("cellXfs", element("xf", { xfId: 0, ...format })),
    list("cellStyles", element("cellStyle", { name: "Normal", xfId: 0, builtinId: 0 })),
  );
}
