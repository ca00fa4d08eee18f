// Runs the preview in the machine's own Chromium or Chrome, for browser tests and screenshots.
//
//   const preview = await openPreview();             the sample world; or { empty: true }, or { world: table.save() }
//   const page = await preview.seat("player1", { core: 13, theme: "dark", lang: "de", viewport: { width, height } });
//                                                    a Playwright page, ready, with the seat's own sheet open;
//                                                    also { interface: "light", base: "intrusive", sheet: "none" }
//   await page.evaluate(() => standIn.dice(6, 6, 3)); forces the coming faces
//   await preview.settle();                          waits until every page has heard and drawn everything
//   expect(await axe(page, ".application")).toEqual([]);
//   preview.server, preview.url                      the stand-in's server (delay, stats, save) and the address
//   await preview.close();                           throws if a page had an error, a fault or a missing file
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import axeCore from "axe-core";
import { chromium } from "playwright-core";
import { startPreview } from "../preview/server.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "chrome.exe"];
const QUIET = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-default-apps",
  "--disable-domain-reliability",
  "--disable-sync",
  "--no-first-run",
  "--no-pings",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];

export function findBrowser(env = process.env) {
  if (env.CHROME_PATH) {
    if (!existsSync(env.CHROME_PATH)) throw new Error(`CHROME_PATH is ${env.CHROME_PATH}, but there is no such file.`);
    return env.CHROME_PATH;
  }
  const windowsFolders = [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA].filter(Boolean);
  const places = [
    ...(env.PATH ?? "").split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name))),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/opt/google/chrome/chrome",
    "/snap/bin/chromium",
    ...windowsFolders.map((folder) => join(folder, "Google/Chrome/Application/chrome.exe")),
  ];
  const found = places.find((place) => existsSync(place));
  if (!found) throw new Error("Browser tests need Chromium or Chrome. Install one, or set CHROME_PATH to its program.");
  return found;
}

export async function openPreview(options = {}) {
  const executablePath = findBrowser();
  const preview = await startPreview({ ...options, port: 0 });
  const browser = await chromium.launch({ executablePath, args: QUIET }).catch(async (error) => {
    await preview.close();
    throw error;
  });
  const pages = [];
  const problems = new Set();

  async function seat(
    name,
    { viewport = { width: 1366, height: 768 }, deviceScaleFactor, onRequest, ...choices } = {},
  ) {
    const context = await browser.newContext({ viewport, deviceScaleFactor, reducedMotion: "reduce" });
    const page = await context.newPage();
    const report = (text) => problems.add(`${name}: ${text}`);
    page.on("pageerror", (error) => report(error.stack ?? error));
    if (onRequest) page.on("request", (request) => onRequest(request.url()));
    // Faults and files that fail to load both reach the console as errors.
    page.on("console", (entry) => entry.type() === "error" && report(`${entry.text()} (${entry.location().url})`));
    const query = Object.entries({ seat: name, ...choices }).filter(([, value]) => value !== undefined);
    await page.goto(`${preview.url}/?${new URLSearchParams(query)}`);
    await page.evaluate(async () => {
      await window.standIn.ready;
      await document.fonts.ready;
    });
    pages.push(page);
    return page;
  }

  /** Twice round, since what one page hears may make it write. */
  async function settle() {
    const open = pages.filter((page) => !page.isClosed());
    const round = () =>
      Promise.all(open.map((page) => page.evaluate(() => window.standIn.ready.then(window.standIn.settle))));
    await round();
    if (open.length > 1) await round();
  }

  async function close() {
    await browser.close();
    await preview.close();
    if (problems.size) throw new Error(`The preview had errors:\n\n${[...problems].slice(0, 5).join("\n\n")}`);
  }

  return { url: preview.url, server: preview.server, seat, settle, close };
}

/** Accessibility violations in the page, or within `selector`, each as one readable line. `only` names the rules. */
export async function axe(page, selector, only) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axeCore.source);
  const rules = only ? { runOnly: only } : { rules: { "label-content-name-mismatch": { enabled: true } } };
  const violations = await page.evaluate(
    async ([within, options]) => (await window.axe.run(within ?? document, options)).violations,
    [selector, { ...rules, resultTypes: ["violations"] }],
  );
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary.replace(/\s+/g, " ")}`),
  );
}
