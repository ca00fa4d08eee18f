// Starts the stand-in in this tab, in the seat that the address names.
//
//   ?seat=gm|assistant|player1..player5  &core=13|14  &lang=en  &theme=light|dark  &interface=light|dark
//   &base=intrusive (Foundry-like element styles)  &sheet=none (do not open the seat's character)
import { boot } from "../../stand-in/client.js";
import { h } from "../../stand-in/ui/dom.js";
import { setThemes } from "../../stand-in/ui/shell.js";
import { showBar } from "./bar.js";
import { showCast } from "./cast.js";
import { readChoices } from "./choices.js";
import { openSheet, showGuide } from "./guide.js";
import { openLine } from "./line.js";

const faults = [];
const pending = new Set();
const forced = [];
let line;

function onFault(error) {
  faults.push(error?.stack ?? String(error));
  console.error(error);
}

function track(promise) {
  const done = () => pending.delete(promise);
  pending.add(promise);
  Promise.resolve(promise).then(done, done);
  return promise;
}

/** Resolves once this tab has heard all that the server has sent, and has drawn it. */
async function settle() {
  let before;
  do {
    before = line.traffic;
    await Promise.allSettled(pending);
    await line.flush();
    await new Promise((resolve) => setTimeout(resolve, 20));
  } while (pending.size || line.traffic !== before);
}

/** Forces the coming faces: `dice(6, 6, 3)` for d6, `dice({ faces: 20 }, 17)` for others. */
function dice(...results) {
  const { faces } = typeof results[0] === "object" ? results.shift() : { faces: 6 };
  forced.push(...results.map((result) => 1 - (result - 0.5) / faces));
}

async function readText(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} was not found`);
  return response.text();
}

async function loadStyles() {
  const { id, styles = [] } = await (await fetch("systems/small-fortune/system.json")).json();
  const rule = (style) => `@import url("systems/${id}/${style.src ?? style}") layer(${style.layer ?? "system"});`;
  if (!styles.length) return;
  await new Promise((done) =>
    document.head.append(h("style", { onload: done, onerror: done }, styles.map(rule).join("\n"))),
  );
}

function showProblem(text) {
  const link = h("a", { href: "/" }, "Start again");
  document.body.append(h("p", { id: "preview-problem", role: "alert" }, text, " ", link));
}

/** What the system opened on connecting, such as a request's prompt, stays in front. */
async function openBehind(actor) {
  await openSheet(actor);
  for (const app of foundry.applications.instances.values())
    if (app.hasFrame && app.rendered && app !== actor.sheet) app.bringToFront();
}

async function start() {
  const choices = readChoices();
  const lost = () => showProblem("The preview's server has stopped, so nothing more can be saved.");
  [line] = await Promise.all([openLine(choices.seat, lost), loadStyles()]);
  await boot({
    core: Number(choices.core),
    language: choices.lang,
    connect: line.connect,
    readText: (path) => track(readText(path)),
    importModule: (path) => import(`/${path}`),
    randomUniform: () => forced.shift() ?? Math.random(),
    onFault,
    track,
  });
  document.documentElement.lang = choices.lang === "xx" ? "en" : choices.lang;
  document.title = `${game.user.name} · ${game.system.title} preview`;
  showBar(choices);
  // The bar takes its height from the chat log, which follows new messages only from its end.
  await ui.chat.scrollBottom();
  await showCast();
  if (game.fortune) showGuide();
  if (choices.sheet !== "none" && game.user.character) await openBehind(game.user.character);
  await settle();
}

window.addEventListener("unhandledrejection", ({ reason }) => faults.push(reason?.stack ?? String(reason)));
window.standIn = { ready: start(), settle, dice, faults, setThemes };
window.standIn.ready.catch((error) => showProblem(`The preview could not start. ${error.message}`));
