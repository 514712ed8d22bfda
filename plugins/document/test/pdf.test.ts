import { cpSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { describeNeeding } from "@dre/testkit";
import { expect, onTestFinished, test } from "vitest";
import { project, repoRoot } from "../../../packages/core/test/support/project.js";
import { documentProject, messages, output, pagesOf, readers, SVG, written } from "./support.js";

const pdfOf = (settings, options) => written(documentProject("pdf", settings), options);

test("validate says how to get a browser, and a run fails without one", async () => {
  const subject = documentProject("pdf", { env: { DRE_BROWSER: "no/such/browser" } });
  expect(await messages(subject)).toMatch(/Chromium or Chrome.*apt-get install chromium/);
  expect((await subject.runOne()).error_code).toBe("pdf/no-browser");
});

describeNeeding(readers, "pdf", () => {
  test("a long table repeats its heading, and its pages are headed and numbered", async () => {
    const pages = pagesOf(await pdfOf({ sql: "select 'row-' || i as item from range(200) t(i)" }));
    expect(pages.length).toBeGreaterThan(4);
    for (const [index, page] of pages.entries())
      expect(page).toMatch(new RegExp(`^\\s*r\\b.*item.*${index + 1} ?/ ?${pages.length}\\s*$`, "s"));
    expect(pages.join("").match(/row-\d+/g)).toEqual(Array.from({ length: 200 }, (_, row) => `row-${row}`));
  });

  test("a table that is printed in parts keeps its rows in order, with one caption and its footer at the end", async () => {
    const template = `<table><caption>caption</caption><tbody>{% for n in range(2100) %}<tr><td>{{ n }}{% endfor %}</tbody>
      <tfoot style="display: table-row-group"><tr><td>footer</tfoot></table>`;
    const words = pagesOf(await pdfOf({ template }))
      .join(" ")
      .match(/\w+/g);
    expect(words).toEqual(["caption", ...Array.from({ length: 2100 }, (_, row) => String(row)), "footer"]);
  });

  test("a table that is wider than the paper keeps all its columns", async () => {
    const values = Array.from({ length: 40 }, (_, index) => String(1_000_000 + index));
    const [page] = pagesOf(
      await pdfOf({ sql: `select ${values.map((value, index) => `${value} as c${index}`).join(", ")}` }),
    );
    expect(page.match(/\d{7}/g)).toEqual(values);
  });

  test("options set the paper and the properties, and the same input gives the same bytes", async () => {
    const subject = documentProject("pdf", {
      template: '<html lang="fr"><title>Relevé</title><img src="logo.svg"><p style="break-before: page">請求書 Привет',
      options: { page_size: "A5", orientation: "landscape", author: "Accounts", subject: "For {{ run.report }}" },
      files: { "reports/r/logo.svg": SVG },
      env: { DRE_RUN_DATE: undefined, DRE_RUN_AT: "2028-03-14T05:06:07Z" },
    });
    const path = await written(subject);
    expect(output("pdfinfo", "-isodates", path)).toMatch(
      /Title: +Relevé\nSubject: +For r\nAuthor: +Accounts.*2028-03-14T05:06:07Z.*Page size: +59\d\S* x 4[12]\d/s,
    );
    expect(output("qpdf", "--json", path)).toContain('"u:fr"');
    expect(pagesOf(path).map((page) => page.trim())).toEqual(["LOGO", "請求書 Привет"]);
    const first = readFileSync(path);
    expect(readFileSync(await written(subject)).equals(first)).toBe(true);
  });

  test("@page wins over the options, and @font-face is used", async () => {
    const font = readFileSync(output("fc-match", "-f", "%{file}", "Noto Serif"));
    const template = `<style>@font-face { font-family: Own; src: url(own.ttf) }
      @page { size: letter; @top-left { content: "Head"; font-family: Own } }</style>`;
    const path = await pdfOf({
      template: `${template}x`,
      options: { page_size: "A3" },
      files: { "reports/r/own.ttf": font },
    });
    expect(output("pdfinfo", path)).toContain("(letter)");
    expect(output("pdffonts", path)).toContain("NotoSerif");
  });

  test("scripts do not run, and nothing is fetched", async () => {
    const requests = [];
    const server = createServer((_, response) => response.end()).on("connection", () => requests.push("connection"));
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    onTestFinished(() => void server.close());
    const address = `http://127.0.0.1:${server.address().port}`;
    const template = `<p>static</p><script>document.write("scripted")</script><link rel="prefetch" href="${address}/a">
      <iframe srcdoc="{{ '<img src=${address}/b.png><script>document.write(1234)</script>' }}"></iframe>`;
    expect(
      pagesOf(await pdfOf({ template }))
        .join("")
        .trim(),
    ).toBe("static");
    expect(requests).toEqual([]);
  });

  test("characters without a font draw a warning, or fail", async () => {
    // No font has a character from the last private plane.
    const sql = "select chr(1114000) as text";
    const subject = documentProject("pdf", { sql });
    await written(subject);
    expect(subject.said("warn")).toMatch(/No font has.*@font-face/);
    expect((await documentProject("pdf", { sql, options: { missing_fonts: "error" } }).runOne()).error).toMatch(
      /No font has/,
    );
  });

  test("the warning names a script that the machine has no font for", async () => {
    const subject = documentProject("pdf", { sql: "select 'Привет ใบแจ้ง' as text" });
    const fonts = `<fontconfig><dir>${subject.path("fonts")}</dir><cachedir>${subject.path("cache")}</cachedir></fontconfig>`;
    subject.write({
      "fonts.conf": fonts,
      "fonts/only.ttf": readFileSync(output("fc-match", "-f", "%{file}", "Noto Sans")),
    });
    const { stdout, stderr } = await subject.cli(["run"], { env: { FONTCONFIG_FILE: subject.path("fonts.conf") } });
    expect((stdout + stderr).match(/No font has a PDF's \w+/g)).toEqual(["No font has a PDF's Thai"]);
  });

  test("a password encrypts everything with AES-256, and is masked", async () => {
    const subject = documentProject("pdf", {
      template:
        '<html lang="en"><title>Private title</title><a href="https://example.org/private">link</a><a href="#here">go</a><p id="here">',
      options: { password: "{{ env_var('KEY') }}" },
      env: { KEY: "pässword 1" },
    });
    const path = await written(subject);
    expect(() => pagesOf(path)).toThrow(/Incorrect password/);
    expect(output("qpdf", "--password=pässword 1", "--check", path)).toMatch(
      /R = 6.*modify anything: allowed.*file encryption method: AESv3/s,
    );
    expect(output("qpdf", "--password=pässword 1", "--json", path)).toMatch(
      /^(?=.*Private title)(?=.*example.org\/private)(?=.*"u:en")/s,
    );
    expect(readFileSync(path, "latin1")).not.toMatch(/private/i);
    expect(subject.said("warn")).toMatch(/outside ASCII/);
    expect(subject.said()).not.toContain("pässword");
  });

  test.each(["''", "' '", "null"])("the password %s fails, and leaves no PDF", async (value) => {
    const subject = documentProject("pdf", {
      sql: `select ${value} as pin`,
      options: { password: "{{ results.q.value }}" },
    });
    const run = await subject.runOne();
    expect(run.error).toMatch(/password/);
    expect(run.files.filter((name) => name.endsWith(".pdf"))).toEqual([]);
  });

  test("cancelling stops a layout in progress", async () => {
    const subject = documentProject("pdf", { sql: "select i, md5(i::varchar) from range(50000) t(i)" });
    const controller = new AbortController();
    const onEvent = ({ message }) => /^Started .*chrom/.test(message) && setTimeout(() => controller.abort(), 500);
    expect((await subject.runOne({ signal: controller.signal, onEvent })).status).toBe("cancelled");
  });

  test("the statements example gives each of 200 customers their own rows, under their own password", async () => {
    const subject = project({ "dre_project.yml": null, "dependencies.yml": null, "profiles.yml": null });
    cpSync(join(repoRoot, "examples/statements"), subject.dir, {
      recursive: true,
      filter: (path) => !/(target|out|dre\.lock)$/.test(path),
    });
    expect(await subject.problems()).toEqual([]);
    const run = await subject.runOne();
    expect([run.status, run.tests.map(({ status }) => status)]).toEqual(["success", ["pass", "pass"]]);
    expect(subject.said().match(/^Started .*chrom/gm)).toHaveLength(1);
    expect(subject.list("out")).toHaveLength(200);
    for (let n = 1; n <= 200; n++) {
      const [account, path] = [`A-${1000 + n}`, subject.path(`out/A-${1000 + n}.pdf`)];
      const text = pagesOf(path, "-upw", `demo-${1000 + n}`).join("");
      const references = Array.from(
        { length: n === 1 ? 120 : 4 + (n % 14) },
        (_, line) => `${account}/${String(line + 1).padStart(3, "0")}`,
      );
      expect(text.match(/A-\d+\/\d+/g)).toEqual(references);
      expect(new Set(text.match(/A-\d+/g))).toEqual(new Set([account]));
      expect(() => output("qpdf", `--password=demo-${1001 + n}`, "--check", path)).toThrow(/invalid password/);
    }
    expect(subject.said() + run.read("dre.log")).not.toMatch(/demo-\d/);
  });
});
