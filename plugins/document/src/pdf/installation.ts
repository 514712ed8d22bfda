// Finds the Chromium or Chrome that is installed.
import { existsSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { DreError, type FormatProblem, type Host, toDreError } from "@dre/core/plugin";

const PROGRAMS = [
  "chrome-headless-shell",
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome-stable",
  "google-chrome",
  "chrome",
  "microsoft-edge",
];
const USUAL_PLACES = [
  "/usr/bin/chromium",
  "/opt/google/chrome/chrome",
  "/snap/bin/chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
];
const UNDER_WINDOWS_FOLDERS = [
  "Google/Chrome/Application/chrome.exe",
  "Chromium/Application/chrome.exe",
  "Microsoft/Edge/Application/msedge.exe",
];

const HOW_TO_GET_ONE =
  "Install one with `apt-get install chromium`, `brew install --cask google-chrome` or `winget install Google.Chrome`, or set DRE_BROWSER to its path.";

function candidates(host: Host): string[] {
  const { DRE_BROWSER, PATH = "", ProgramFiles, LOCALAPPDATA } = host.env;
  if (DRE_BROWSER) return [host.resolvePath(DRE_BROWSER)];
  const within = (folders: (string | undefined)[], names: string[]) =>
    names.flatMap((name) => folders.flatMap((folder) => (folder ? join(folder, name) : [])));
  return [
    ...within(PATH.split(delimiter), PROGRAMS),
    ...USUAL_PLACES,
    ...within([ProgramFiles, host.env["ProgramFiles(x86)"], LOCALAPPDATA], UNDER_WINDOWS_FOLDERS),
  ];
}

export function findBrowser(host: Host): string {
  const path = candidates(host).find((candidate) => existsSync(candidate) && statSync(candidate).isFile());
  if (path) return path;
  const { DRE_BROWSER } = host.env;
  const cause = DRE_BROWSER ? `there is none at ${DRE_BROWSER}, where DRE_BROWSER points` : "none is installed";
  throw new DreError(`PDFs are laid out by Chromium or Chrome, and ${cause}.`, {
    code: "pdf/no-browser",
    kind: "config",
    hint: HOW_TO_GET_ONE,
  });
}

/** Only a warning, since projects are often validated on a machine that never runs them. */
export function browserProblems(host: Host): FormatProblem[] {
  try {
    findBrowser(host);
    return [];
  } catch (error) {
    const { message, details } = toDreError(error);
    return [{ message, code: details.code, hint: details.hint, warning: true }];
  }
}
