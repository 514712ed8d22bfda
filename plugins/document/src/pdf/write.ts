import { randomBytes } from "node:crypto";
import { PDFDocument, PDFHexString, PDFName } from "@cantoo/pdf-lib";
import { DreError, type FormatJob, type Host } from "@dre/core/plugin";
import type { PdfOptions, TabOptions } from "../options.js";
import { composePage } from "../page.js";
import { Printer } from "./browser.js";
import { scriptsWithoutFont } from "./missing-glyphs.js";

type Job = FormatJob<PdfOptions, TabOptions>;

const EVERY_PERMISSION = {
  printing: "highResolution",
  modifying: true,
  copying: true,
  annotating: true,
  fillingForms: true,
  contentAccessibility: true,
  documentAssembly: true,
} as const;

function warnOnce(host: Host, message: string): Promise<void> {
  return host.shared(`document/warning/${message}`, async () => host.log("warn", message));
}

async function passwordOf(job: Job, host: Host): Promise<string | undefined> {
  if (job.options.password === undefined) return undefined;
  const password = await job.renderSecret(job.options.password);
  if (password.trim() === "") throw new DreError("`password` is empty, and DRE never writes such a PDF unencrypted.");
  if (/[^\0-\x7f]/.test(password)) {
    await warnOnce(host, "A PDF's password has characters outside ASCII, so macOS Preview and Safari cannot open it.");
  }
  return password;
}

async function reportMissingFonts(scripts: readonly string[], { options }: Job, host: Host): Promise<void> {
  const hint = "Install a font (Debian: fonts-noto-core, fonts-noto-cjk), or add one with @font-face.";
  if (options.missing_fonts === "error" && scripts.length > 0) {
    throw new DreError(`No font has the PDF's ${scripts.join(", ")}.`, { hint });
  }
  for (const script of scripts) await warnOnce(host, `No font has a PDF's ${script}, so boxes are shown. ${hint}`);
}

async function setProperties(document: PDFDocument, language: string | undefined, job: Job): Promise<void> {
  const { options, run } = job;
  const now = new Date(run.now * 1000);
  // Chromium gives a page without a title its address.
  if ((document.getTitle() ?? "about:blank") === "about:blank") document.setTitle(run.report);
  if (options.author !== undefined) document.setAuthor(await job.render(options.author));
  if (options.subject !== undefined) document.setSubject(await job.render(options.subject));
  document.setCreator("DRE");
  document.setCreationDate(now);
  document.setModificationDate(now);
  // An object of its own, because the library encrypts only the text that goes into an object stream.
  if (language) document.catalog.set(PDFName.of("Lang"), document.context.register(PDFHexString.fromText(language)));
}

/** The unencrypted PDF exists only in memory. */
export async function writePdf(job: Job, host: Host): Promise<void> {
  const { page_size, orientation, margins } = job.options;
  const css = `@page { size: ${page_size} ${orientation}; margin: ${margins}; }`;
  const page = await composePage(job, host, { embed: true, css });
  const password = await passwordOf(job, host);
  const printer = await Printer.of(host);
  const printed = await printer.print(page.html, page_size);
  const document = await PDFDocument.load(printed, { updateMetadata: false, parseSpeed: Infinity });
  await reportMissingFonts(scriptsWithoutFont(document, page.html), job, host);
  await setProperties(document, page.language, job);
  if (password !== undefined) {
    const ownerPassword = randomBytes(32).toString("hex");
    document.encrypt({ algorithm: "AES-256", userPassword: password, ownerPassword, permissions: EVERY_PERMISSION });
  }
  await job.sink.write(
    await document.save({ useObjectStreams: true, updateFieldAppearances: false, objectsPerTick: Infinity }),
  );
}
