// Prints from a document of its own in a hidden frame, so that nothing of Foundry's page gets in the way.
import { systemPath } from "../foundry/system";
import { draw, type View } from "./view";

/** That is 11 px. */
const SMALLEST_POINTS = 8.25;

/** Makes the type smaller, and then the columns more, until a crowded sheet fits its page. */
function fit(page: HTMLElement): void {
  for (let points = 11; points >= SMALLEST_POINTS; points -= 0.25) {
    page.style.cssText = `font-size: ${points}pt; --columns: ${points < 9 ? 3 : 2}`;
    if (page.scrollHeight <= page.clientHeight) return;
  }
  // What cannot fit one page runs on to the next, and is never cut off.
  page.style.cssText = "font-size: 9.5pt; --columns: 2; height: auto";
}

/** The view is a whole HTML document with one `main`. Its context also gets `lang` and `stylesheet`. */
export async function printPage<Subject>(view: View<Subject>, subject: Subject): Promise<void> {
  const context = {
    ...(await view.context(subject)),
    lang: game.i18n.lang,
    stylesheet: systemPath("assets/print.css"),
  };
  const frame = document.createElement("iframe");
  frame.className = "sf-print-frame";
  frame.style.cssText = "position: fixed; width: 210mm; left: -300mm; visibility: hidden";
  frame.srcdoc = await draw({ template: view.template, context: () => context }, subject);
  // A browser may print after this returns, so a frame stays until the next one replaces it.
  document.querySelector(".sf-print-frame")?.remove();
  await new Promise((loaded) => {
    frame.addEventListener("load", loaded);
    document.body.append(frame);
  });
  await frame.contentDocument?.fonts.ready;
  const page = frame.contentDocument?.querySelector("main");
  if (page) fit(page);
  frame.contentWindow?.print();
}
