import ExcelJS from "exceljs";
import { describe, expect, test } from "vitest";
import { on, profiles, project, report, settings } from "./support/project.js";

const columns = { draft: "number", berths: "integer", fee: "decimal", piloted: "boolean", since: "date" };
const rows = [
  { code: "007", label: "Owner's \\ Zoë", draft: 9.5, berths: 1200, fee: 1234.5, piloted: true, since: "2027-03-14" },
  { code: "B", label: null, draft: null, berths: -3, fee: 0.25, piloted: false, since: "2027-04-03" },
];
const HEADER = "code,label,draft,berths,fee,piloted,since";
const CSV = `${HEADER}\n007,Owner's \\ Zoë,9.5,1200,1234.50,true,2027-03-14\nB,,,-3,0.25,false,2027-04-03\n`;

/** The lookup as the database sees it, or the error and its hint. */
async function seen(files, config = {}, sql = "from {{ ref('ships') }} s") {
  const subject = project({ ...report(sql), "lookups/ships.yml": { columns, ...config }, ...files });
  const { diagnostics } = await subject.validate();
  return diagnostics[0]
    ? `${diagnostics[0].code}: ${diagnostics[0].message} ${diagnostics[0].hint}`
    : (await subject.runOne()).read("r.csv");
}

async function workbook(cells) {
  const book = new ExcelJS.Workbook();
  book.addWorksheet("Ships").addRows(cells);
  book.addWorksheet("Notes").addRows([["note"], ["hello"]]);
  return new Uint8Array(await book.xlsx.writeBuffer());
}
const sheetRows = [Object.keys(rows[0]), ...rows.map((row) => Object.values({ ...row, since: new Date(row.since) }))];

describe("every file type reads alike", () => {
  test.each([
    ["csv", async () => ({ "lookups/ships.csv": CSV })],
    ["json", async () => ({ "lookups/ships.json": rows })],
    ["jsonl", async () => ({ "lookups/ships.jsonl": rows.map((row) => `${JSON.stringify(row)}\n\n`).join("") })],
    ["yml", async () => ({ "lookups/ships.yml": { columns, rows } })],
    ["xlsx", async () => ({ "lookups/ships.xlsx": await workbook(sheetRows) })],
    ["xlsx under a title", async () => ({ "lookups/ships.xlsx": await workbook([["Fleet list"], [], ...sheetRows]) })],
  ])("%s", async (_, files) => expect(await seen(await files())).toBe(CSV));
});

describe("a csv as people save it", () => {
  test.each([
    ["a byte order mark and CRLF", `\ufeff${CSV.replaceAll("\n", "\r\n")}`],
    ["tabs", CSV.replaceAll(",", "\t")],
    ["semicolons and decimal commas", CSV.replaceAll(",", ";").replace(/(\d)\.(\d)/g, "$1,$2")],
    ["a title, and blank rows", `Fleet list,,,,,,\n\n${CSV.replace("\nB", "\n,,,,,,\nB")}\n\n`],
    ["padded and cased headers", CSV.replace(HEADER, "code,label, Draft ,BERTHS,Fee,Piloted,Since")],
    ["other spellings", `${HEADER}\n007,Owner's \\ Zoë,9.5,1200,"1,234.50",Yes,14/03/2027\nB,,,-3,0.25,N,03/04/2027\n`],
  ])("%s", async (_, text) => expect(await seen({ "lookups/ships.csv": text })).toBe(CSV));

  test.each([
    ["date_format", { date_format: "%d/%m/%Y" }, CSV.replace("2027-04-03", "03/04/2027")],
    ["decimal_mark", { decimal_mark: "," }, `${HEADER}\nA,,,,"1,234",,\n`],
    ["encoding", { encoding: "windows-1252" }, Buffer.from(CSV, "latin1")],
  ])("names `%s` where it is ambiguous, and obeys it", async (key, config, text) => {
    const files = { "lookups/ships.csv": text };
    expect(await seen(files)).toMatch(new RegExp(`^invalid-lookup: Row \\d.*${key}`));
    expect(await seen(files, config)).toMatch(/Zoë.*2027-04-03|A,,,,1\.234/s);
  });
});

test("undeclared columns are text, a header is quoted if need be, and big numbers keep their digits", async () => {
  const files = { "lookups/ships.json": '[{"Unit price": 12345678901234567890.10, "select": true}]' };
  expect(await seen(files, { columns: {} }, `select *, typeof("select") as type from {{ ref('ships') }} s`)).toBe(
    "Unit price,select,type\n12345678901234567890.10,true,VARCHAR\n",
  );
});

test.each([
  [{ "lookups/ships.xls": "old" }, /invalid-lookup.*save as xlsx/],
  [{ "lookups/ships.xlsx": "not a zip" }, /^invalid-lookup/],
  [{}, /invalid-lookup.*no `rows`/],
  [{ "lookups/ships.csv": CSV, "lookups/more/ships.json": rows }, /^duplicate-lookup/],
  [{ "lookups/ships.csv": CSV, "reports/r/ships.sql": "select 1" }, /^duplicate-ref-name/],
  [{ "lookups/ships.csv": CSV.replace("1200", "many") }, /Row 2, column "berths": "many" is not a whole number/],
  [{ "lookups/ships.csv": CSV.replace("piloted", "pilot") }, /`columns` lists "piloted"/],
  [{ "lookups/ships.csv": `${CSV}Total,,,1197,1234.75,,\n` }, /Row 4 adds up the rows above it/],
  [{ "lookups/ships.csv": CSV, "reports/r/r.yml": "queries:\u00a0[q]\ntags: [a]" }, /^yaml-syntax.*no-break space/],
  [{ "lookups/ships.csv": CSV.replace("label", "Code") }, /appears twice/],
  [{ "lookups/ships.csv": `${CSV}C,"open\n` }, /Row 4 has a quote that is not closed/],
  [{ "lookups/ships.json": [{ ...rows[0], label: ["a"] }] }, /holds a list or an object/],
  [{ "lookups/ships.csv": CSV.replace("1200", "1.200") }, /"1.200" is not a whole number.*decimal_mark/],
  [{ "lookups/ships.csv": CSV.replace("2027-03-14", "46460") }, /"46460" is not a date.*count of days/],
  [{ "lookups/ships.csv": CSV.replace("2027-03-14", "2027-02-29") }, /Row 2, column "since".*is not a date/],
  [{ "lookups/ships.csv": CSV.replace("true", "maybe") }, /Row 2, column "piloted".*is not true or false/],
  [{ "lookups/ships.csv": CSV, "lookups/2nd list.csv": CSV }, /^invalid-lookup: A lookup's name/],
  [{ "lookups/ships.json": { rows } }, /^invalid-lookup.*one array of objects/],
  [{ "lookups/ships.jsonl": "[1]" }, /^invalid-lookup: Row 1 is not an object/],
  [{ "lookups/ships.yml": { rows: [{ a: { b: 1 } }] } }, /^invalid-lookup.*holds a list or a map/],
  [{ "lookups/ships.yml": { rows, load: "lazy" } }, /^invalid-lookup: `load` must be/],
  [{ "lookups/ships.yml": { rows, columns: { fee: "money" } } }, /^invalid-lookup: `columns.fee` must be/],
  [{ "lookups/ships.yml": { rows }, "lookups/ships.csv": CSV }, /^duplicate-lookup/],
  [{ "lookups/ships.yml": { sheet: "A" }, "lookups/ships.csv": CSV }, /^invalid-lookup.*only to an xlsx/],
])("bad input %# is named", async (files, message) => expect(await seen(files)).toMatch(message));

test.each([
  ["delimiter", { delimiter: ";" }, "a;b,c\n1;2,3\n", 'a,"b,c"\n1,"2,3"\n'],
  ["header_row", { header_row: 2 }, "fleet\na,b\n1,2\n", "a,b\n1,2\n"],
])("an unclear layout names `%s`, which settles it", async (key, config, text, expected) => {
  const files = { "lookups/ships.csv": text };
  expect(await seen(files, { columns: {} })).toMatch(new RegExp(`^invalid-lookup: .*\`${key}\``));
  expect(await seen(files, { columns: {}, ...config })).toBe(expected);
});

test("rows keep their order and their text, and an absent key or an empty cell is NULL", async () => {
  const sql = "select {{ lookup('ships') | map('list') | list | string | literal }} as rows";
  const listed = async (files) =>
    (await seen({ "lookups/ships.yml": null, ...files }, {}, sql)).slice("rows\n".length, -1);
  expect(await listed({ "lookups/ships.yml": "- {b: 2}\n- {a: true, b: 1.50}" })).toBe(
    `"[['2', None], ['1.50', 'true']]"`,
  );
  expect(await listed({ "lookups/deep/ships.csv": 'a,b\n x ,""\n"1,""2""",\n' })).toBe(
    `"[[' x ', None], ['1,""2""', None]]"`,
  );
  const sheet = await workbook([
    ["a", "b", "c"],
    [3, new Date("2027-03-14"), true],
  ]);
  expect(await listed({ "lookups/ships.xlsx": sheet })).toBe(`"[['3', '2027-03-14', 'true']]"`);
});

test("a workbook that claims to unpack past 1 GB is refused", async () => {
  const bytes = Buffer.from(await workbook(sheetRows));
  const UNPACKED_SIZE = 24;
  bytes.writeUInt32LE(2 ** 31, bytes.indexOf("PK\x01\x02") + UNPACKED_SIZE);
  expect(await seen({ "lookups/ships.xlsx": bytes })).toMatch(/^limit-exceeded: .*1 GB/);
});

test("a table on a later sheet gets the setting that finds it", async () => {
  expect(await seen({ "lookups/ships.xlsx": await workbook([["cover"], ["text"]]) })).toContain("`sheet`");
});

describe("loading", () => {
  const typesSql = "select typeof(columns(*)) from {{ ref('ships') }} a limit 1";

  test("inline and temp_table give the same values and types", async () => {
    const files = { "lookups/ships.csv": CSV };
    expect(await seen(files, { load: "temp_table" })).toBe(CSV);
    expect(await seen(files, { load: "temp_table" }, typesSql)).toBe(await seen(files, { load: "inline" }, typesSql));
  });

  test("each type has its own in the database", async () => {
    const sql = "select {{ columns(ref('ships')) | map(attribute='type') | join(' ') | literal }} as types";
    expect(await seen({ "lookups/ships.csv": CSV }, {}, sql)).toBe(
      'types\n"Utf8 Utf8 Float64 Int64 Decimal128(18, 2) Boolean Date32"\n',
    );
  });

  test.each([
    [200, "auto", "(select * from (values ('0'), "],
    [201, "auto", "dre_lookup_ships"],
    [201, "inline", "(select * from (values ('0'), "],
    [1, "temp_table", "dre_lookup_ships"],
  ])("%i rows under %s compile to %s, with no connection", async (length, load, start) => {
    const subject = project({
      ...report("{{ ref('ships') }}", { profile: "slow" }),
      "lookups/ships.yml": { load, rows: Array.from({ length }, (_, n) => ({ n })) },
    });
    await subject.compile();
    expect([subject.read("target/compiled/r/default/q.sql").slice(0, start.length), subject.probed()]).toEqual([
      start,
      [],
    ]);
  });

  test.each(["inline", "temp_table"])("%s with no rows keeps its columns", async (load) => {
    expect(await seen({ "lookups/ships.csv": `${HEADER}\n` }, { load })).toBe(`${HEADER}\n`);
  });

  test("a run gives the temporary table the name that compile shows", async () => {
    const sql = "select table_name from duckdb_tables(), {{ ref('ships') }} s limit 1";
    expect(await seen({ "lookups/ships.csv": CSV }, { load: "temp_table" }, sql)).toBe(
      "table_name\ndre_lookup_ships\n",
    );
  });

  test("an empty jsonl file has no rows, and needs `columns` as it has no header", async () => {
    expect(await seen({ "lookups/ships.jsonl": "" }, { columns: { code: "string" } })).toBe("code\n");
    expect(await project({ "lookups/ships.jsonl": "" }).codes()).toEqual(["invalid-lookup"]);
  });

  test("auto switches above the limit, and a source with no temp tables gets it inline with a warning", async () => {
    const subject = project({
      ...report("from {{ ref('ships') }} s"),
      "lookups/ships.csv": CSV,
      ...settings({ lookup_inline_max_rows: 1 }),
    });
    await subject.compile();
    expect(subject.read("target/compiled/r/default/q.sql")).toContain("dre_lookup_ships");
    await subject.write(profiles({ db: on({ type: "slow" }) })).run();
    expect(subject.probed("sql")[0].sql).toContain("Zoë");
    expect(subject.said("warn")).toContain("written into the SQL");
  });

  test("lookup() gives Jinja typed rows, and `sheet` picks a sheet", async () => {
    expect(
      await seen(
        { "lookups/ships.csv": CSV },
        {},
        "select {{ lookup('ships') | map(attribute='fee') | sum }} as total",
      ),
    ).toBe("total\n1234.75\n");
    expect(await seen({ "lookups/ships.xlsx": await workbook(sheetRows) }, { columns: {}, sheet: "Notes" })).toBe(
      "note\nhello\n",
    );
  });
});
