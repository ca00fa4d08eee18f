// A burst is a few actions on one actor that overlap in time, sometimes with a failed write or a lost connection.
import { chooseButton, click, mainButton, SCREENS, windowsOf } from "./buttons.js";
import { D20, FORTUNE } from "./macros.js";
import { checkCardMarkup, checkScreen } from "./table-checks.js";
import { castOf, makeReadyToDevelop, rejoin } from "./world.js";

/** Mostly someone who may, and sometimes anyone. */
function someone({ dice, gms, players, witness, focus }, usual) {
  const owners = players.filter(({ game }) => witness.fromUuidSync(focus).ownership[game.userId] === 3);
  if (dice.odds(0.1)) return dice.pick(players);
  return dice.pick(usual === "any" && owners.length && dice.odds(0.55) ? owners : gms);
}

/** How many people do the same thing at once. The same person twice is a double click. */
const crowd = ({ dice }) => dice.pick([1, 1, 1, 1, 1, 2, 2, 3]);

/** What an action needs of a client. */
export const handsOf = (client, focus) => {
  const find = (uuid) => client.fromUuidSync(uuid, { strict: false });
  return { game: client.game, fortune: client.game.fortune, actor: find(focus), find };
};

function planMacro(world) {
  const { dice, focus } = world;
  const moves = world.witness.fromUuidSync(focus).type === "d20" ? D20 : FORTUNE;
  const name = dice.weighted(moves);
  const [, usual, plan] = moves[name];
  const [details, act] = plan(world) ?? [];
  return Array.from({ length: act ? crowd(world) : 0 }, () => {
    const client = someone(world, usual);
    const hands = handsOf(client, focus);
    return { client, name, details: JSON.stringify(details), act: () => act(hands) };
  });
}

async function planClicks(world, breach) {
  const { dice } = world;
  const screen = SCREENS[dice.weighted(SCREENS)][1](world);
  if (screen?.stocks && dice.odds(0.5)) await makeReadyToDevelop(world);
  const actions = [];
  for (let left = screen ? crowd(world) : 0, like; left > 0; left--) {
    const client = someone(world, "any");
    const root = await screen.open(client);
    if (!screen.card) checkScreen(client, root, breach);
    else if (!client.game.user.isGM) await checkCardMarkup(client, screen.card, breach);
    // Whoever has a sheet open goes on to use it.
    for (let presses = screen.card ? 1 : 3; presses > 0; presses--) {
      const button = chooseButton(world, root, screen.only, presses === 1 && like);
      if (!button) break;
      like = button.dataset.action;
      const how = { shiftKey: dice.odds(0.9), word: `w${dice.between(0, 999)}` };
      const details = `${screen.name} ${button.closest("[data-item-id]")?.dataset.itemId ?? ""} ${button.value}`;
      for (const detail of dice.odds(0.15) ? [1, dice.between(1, 2)] : [1]) {
        actions.push({ client, name: `click ${like}`, details, act: () => click(client, button, { ...how, detail }) });
      }
    }
  }
  return actions;
}

/** Makes some of the coming writes fail. Gives a function that calls off whatever has not failed yet. */
function failWrites({ dice, table }) {
  let [skip, armed] = [dice.between(0, 4), true];
  for (let count = dice.odds(0.25) ? 2 : 1; count > 0; count--) table.failNext(() => armed && skip-- <= 0);
  return () => (armed = false);
}

/** Plays one burst to its end, and gives its writes and whether a line dropped. */
export async function playBurst(world, breach) {
  const { dice, table, witness, clients, log } = world;
  const cast = castOf(witness);
  if (!cast.some(({ uuid }) => uuid === world.focus) || dice.odds(0.3)) world.focus = dice.pick(cast).uuid;
  const actions = [];
  for (let count = dice.between(1, 4); count > 0; count--) {
    actions.push(...(dice.odds(world.clickShare) ? await planClicks(world, breach) : planMacro(world)));
  }
  await table.settle();

  for (const { game } of clients) world.lag.set(game.userId, dice.pick([5, 30, 100, 250, 500]));
  log.push(`-- on ${witness.fromUuidSync(world.focus).name}, ${world.focus}`);
  const [spread, later] = [dice.pick([0, 200, 1000]), witness.window.setTimeout];
  const leaver = actions.length > 2 && dice.odds(world.dropShare) && dice.pick(actions).client;
  const disarm = dice.odds(leaver ? 0.4 : world.failShare) && failWrites(world);
  let dropped = false;
  for (const { client, name, details, act } of actions) {
    const at = dice.between(0, spread);
    later(async () => {
      if (dropped && client === leaver) return;
      log.push(`${String(at).padStart(4)} ms ${client.label}: ${name} ${details}`);
      world.counts[name] = (world.counts[name] ?? 0) + 1;
      world.actions++;
      try {
        await act();
      } catch (error) {
        if (error?.constructor.name !== "Refusal") world.errors.push(error);
      }
    }, at);
  }
  // The worst moment to drop off is with a write on its way, so the server's sight of one is the cue.
  let [armed, spared] = [leaver && leaver !== witness, dice.pick([0, 0, 0, 1, 2])];
  function drop() {
    log.push(`${leaver.label} drops off the line`);
    dropped = true;
    leaver.leave();
  }
  if (armed) {
    table.failNext(({ userId }) => {
      if (!armed || userId !== leaver.game.userId || spared-- > 0) return false;
      armed = false;
      later(drop, dice.pick([0, 0, 0, 300, 900]));
      return false;
    });
  }
  await table.settle();
  armed = false;
  if (dropped) await rejoin(leaver);

  // The dialogs that were opened are confirmed together, and then every window is closed.
  for (const client of clients) {
    for (const button of windowsOf(client).map(mainButton)) if (button && dice.odds(0.8)) click(client, button);
  }
  await table.settle();
  if (disarm) disarm();
  for (const app of clients.flatMap(windowsOf)) void app.close({ animate: false });
  await table.settle();
  return { dropped, writes: table.stats.log };
}
