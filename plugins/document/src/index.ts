import { defineFormat, definePlugin } from "@dre/core/plugin";
import { htmlOptions, pdfOptions, tabOptions } from "./options.js";
import { browserProblems } from "./pdf/installation.js";

const document = { templateLanguage: "html", tabOptions, combinesTables: () => true } as const;

export const html = defineFormat({
  ...document,
  name: "html",
  extension: "html",
  mediaType: "text/html",
  options: htmlOptions,
  check: async (output, host) => (await import("./check.js")).documentProblems(output, host),
  async write(job, host) {
    const { composePage } = await import("./page.js");
    const page = await composePage(job, host, { embed: job.options.embed_assets });
    await job.sink.write(Buffer.from(page.html));
  },
});

export const pdf = defineFormat({
  ...document,
  name: "pdf",
  extension: "pdf",
  mediaType: "application/pdf",
  options: pdfOptions,
  async check(output, host) {
    const { documentProblems } = await import("./check.js");
    return [...browserProblems(host), ...(await documentProblems(output, host))];
  },
  write: async (job, host) => (await import("./pdf/write.js")).writePdf(job, host),
});

export default definePlugin({ formats: [html, pdf] });
