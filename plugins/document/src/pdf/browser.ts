import { availableParallelism } from "node:os";
import { DreError, type Host, isDreError, messageOf } from "@dre/core/plugin";
import { type Browser, launch, type Page, type PaperFormat } from "puppeteer-core";
import { BEFORE_PRINTING } from "./before-printing.js";
import { findBrowser } from "./installation.js";

/** The first to lay out the margin boxes of `@page`, which hold page headers and numbers. */
const OLDEST_VERSION = 131;
const MAX_TABS = Math.min(availableParallelism() + 1, 8);

/** No name or address resolves, and nothing goes to a proxy, which could resolve it instead. */
const NO_NETWORK = ["--host-resolver-rules=MAP * ~NOTFOUND", "--no-proxy-server"];

async function start(host: Host): Promise<Browser> {
  const executablePath = findBrowser(host);
  // Chromium refuses to sandbox itself as root.
  const unsandboxed = process.getuid?.() === 0 || host.env.DRE_BROWSER_SANDBOX === "0";
  const browser = await launch({
    executablePath,
    headless: executablePath.includes("headless-shell") ? "shell" : true,
    // A pipe, unlike a debugging port, is closed to the machine's other users.
    pipe: true,
    args: [...NO_NETWORK, "--disable-gpu", "--font-render-hinting=none", ...(unsandboxed ? ["--no-sandbox"] : [])],
    defaultViewport: null,
    networkEnabled: false,
    // Signals and time limits are the run's.
    handleSIGINT: false,
    handleSIGTERM: false,
    handleSIGHUP: false,
    protocolTimeout: 0,
    signal: host.signal,
  }).catch((cause: unknown) => {
    host.signal.throwIfAborted();
    throw new DreError(`${executablePath} did not start: ${messageOf(cause)}`, {
      hint: "In a container that does not allow Chromium's sandbox, set DRE_BROWSER_SANDBOX=0.",
      cause,
    });
  });
  const version = Number(/\/(\d+)/.exec(await browser.version())?.[1]);
  if (version < OLDEST_VERSION) {
    await browser.close();
    throw new DreError(`${executablePath} is version ${version}, and PDFs need ${OLDEST_VERSION} or later.`);
  }
  host.log("debug", `Started ${executablePath} ${version}.`);
  return browser;
}

/** One browser for the whole run. Its tabs are reused, as opening one takes longer than printing a page. */
export class Printer {
  private browser: Promise<Browser> | undefined;
  private readonly idle: Page[] = [];
  private readonly waiting: (() => void)[] = [];
  private printing = 0;

  private constructor(private readonly host: Host) {}

  static of(host: Host): Promise<Printer> {
    return host.shared(
      "document/printer",
      async () => new Printer(host),
      (printer) => printer.close(),
    );
  }

  async print(html: string, format: PaperFormat): Promise<Uint8Array> {
    if (this.printing < MAX_TABS) this.printing++;
    else await new Promise<void>((resolve) => this.waiting.push(resolve));
    let tab: Page | undefined;
    try {
      tab = this.idle.pop() ?? (await this.openTab());
      await tab.setContent(html);
      await tab.evaluate(BEFORE_PRINTING);
      // Tags carry ids that grow as a tab is reused, so that the same data would not give the same file.
      const pdf = await tab.pdf({
        format,
        preferCSSPageSize: true,
        printBackground: true,
        tagged: false,
        waitForFonts: false,
      });
      this.idle.push(tab);
      return pdf;
    } catch (cause) {
      await tab?.close().catch(() => {});
      this.host.signal.throwIfAborted();
      if (isDreError(cause)) throw cause;
      const hint = "If the document is very long, the browser may have run out of memory.";
      throw new DreError(`The browser could not print it: ${messageOf(cause)}`, { hint, cause });
    } finally {
      const next = this.waiting.shift();
      if (next) next();
      else this.printing--;
    }
  }

  private async openTab(): Promise<Page> {
    this.browser ??= start(this.host).then((browser) =>
      // After a crash, only the documents in progress fail.
      browser.once("disconnected", () => {
        this.browser = undefined;
        this.idle.length = 0;
      }),
    );
    const tab = await (await this.browser).newPage();
    tab.setDefaultTimeout(0);
    // Requests to a crashed tab are never answered, unless it is closed.
    tab.once("error", () => void tab.close().catch(() => {}));
    await Promise.all([tab.setJavaScriptEnabled(false), tab.emulateMediaType("print")]);
    return tab;
  }

  async close(): Promise<void> {
    await (await this.browser)?.close();
  }
}
