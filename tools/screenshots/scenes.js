// The pictures of the docs, in the order in which one evening at the preview's table produces them.
import { act, clearWindows, restyle, sheet, table, takeSteps } from "../../tests/browser/screens.js";
import { capture, snapshot } from "./stage.js";

const named = (name) => `[aria-label="${name}"]`;

/** Fixes the coming faces of d6. Any further dice show 4, and none are left over for the next roll. */
const faces = (...results) => [
  (all) => void (CONFIG.Dice.randomUniform = () => 1 - ((all.shift() ?? 4) - 0.5) / 6),
  results,
];
const twenty = (face) => [(shown) => void (CONFIG.Dice.randomUniform = () => 1 - (shown - 0.5) / 20), face];

/** Each scene plays on the GM's page or on Mara's player's, and gives that page and the columns of its picture. */
export function scenesAt({ gm, player, settle }) {
  async function play(page, ...steps) {
    await takeSteps(page, steps);
    await settle();
  }
  /** Calls a function of the API with an actor. */
  const api = (...call) => [([name, who, ...rest]) => game.fortune[name](game.actors.getName(who), ...rest), call];
  // The log is sorted by time, which stands still.
  async function lastCard(page) {
    const id = await page.evaluate(() => game.messages.contents.at(-1).id);
    return capture(page.locator(`#chat .chat-message[data-message-id="${id}"]`));
  }
  const window = (page, selector, height) => capture(page.locator(`.application:has(${selector})`), height);
  async function cardOf(page, ...steps) {
    await play(page, ...steps);
    return lastCard(page);
  }
  const quick = (who, options) => api("roll", who, { dialog: false, ...options });

  return {
    async sheet() {
      await play(gm, api("awardDrama", "Mara Quill", 2, "Took the dare"));
      const hit = await cardOf(player, api("applyDamage", "Mara Quill", 3, { name: "A fall from the gutter" }));
      await play(player, `#chat ${act("answerHit", 1)}`, sheet("Mara Quill"), named("Roll Burglary"));
      await play(player, named("Helps: Light-footed"), named("Father's Picks: 1"), named("Harder"), named("Harder"));
      const dialog = await window(player, ".sf-roll");
      const roll = await cardOf(player, faces(6, 5, 4, 2, 1, 3), `.sf-roll ${act("roll")}`);
      await play(player, act("toggle", "history"));
      return [player, [await window(player, ".sf-character", 934), [dialog, [roll, hit]]]];
    },

    async table() {
      const twist = await cardOf(gm, faces(6, 4, 6, 6, 2), quick("Sister Wick", { note: "Ring the harbour bell" }));
      await play(gm, faces(4, 5, 2, 3), [
        async () => {
          const actors = ["Mara Quill", "Sir Aldous Crane", "Sister Wick"].map((name) => game.actors.getName(name));
          const outcomes = [
            { rank: "mediocre", label: "You reach the far roof" },
            { rank: "very good", label: "And nobody hears you" },
          ];
          const request = { actors, note: "Leap the alley", target: "mediocre", need: "most", outcomes };
          const card = await game.fortune.requestRoll(request);
          for (const actor of actors.slice(1)) await game.fortune.answerRequest(card, actor, { dialog: false });
          await game.fortune.addClock("The watch closes in", { segments: 6, shown: true });
          await game.fortune.advanceClock("The watch closes in", 4);
        },
      ]);
      const request = await capture(gm.locator("#chat .chat-message:has(.sf-request)"));
      await play(gm, api("applyDamage", "Big Jory", 2, { name: "A swinging crate" }), table);
      const party = await window(gm, ".sf-table", 860);
      await play(gm, `.sf-table ${act("answerHit", 0)}`);
      return [gm, [party, request, twist]];
    },

    async rehearsal() {
      await play(gm, `#combat ${act("tool")}:has(.fa-flask)`);
      const rehearsal = gm.locator("#small-fortune-rehearsal");
      async function setField(side, row, field, value) {
        const input = rehearsal.locator(`[data-side="${side}"] [data-row="${row}"] [data-change="${field}"]`);
        await input.fill(value);
        await input.blur();
        await settle();
      }
      for (const row of [0, 1, 2]) await setField(0, row, "drama", "2");
      await setField(1, 0, "dice", "6");
      await rehearsal.getByText("Played 1,000 times").waitFor({ timeout: 120_000 });
      return [gm, [await capture(rehearsal)]];
    },

    async fight() {
      await play(gm, [
        async () => {
          const jory = game.actors.getName("Big Jory");
          function npc(name, portrait, system) {
            const img = `systems/small-fortune/assets/portraits/${portrait}.svg`;
            return { type: "npc", name, img, prototypeToken: { texture: { src: img } }, system };
          }
          const foes = await Actor.createDocuments([
            npc("The Viscount", "top-hat", { dice: 4, standingBurn: "defense-advantage" }),
            npc("Mastiff", "paw", { dice: 3 }),
          ]);
          await game.fortune.joinFight([jory, ...foes]);
          for (const foe of foes) await game.fortune.engage(jory, foe);
        },
      ]);
      const ready = (who, options, ...results) => [faces(...results), api("declare", who, { feats: {}, ...options })];
      const burn = (give, get) => ({ give, get });
      await play(
        gm,
        ...ready("Mara Quill", { skill: "Knife", burn: burn("defense", "attack") }, 5, 5, 4, 6, 3, 3, 4, 2),
        ...ready("Sir Aldous Crane", { skill: "Sword" }, 5, 4, 3, 2, 5, 1),
        ...ready("Doctor Ines Vale", { skill: "Pistol", burn: burn("attack", "advantage") }, 6, 4, 5, 1, 6, 2),
        ...ready("Big Jory", { skill: "Brawling", burn: burn("defense", "attack") }, 5, 3, 4, 2, 3, 4, 6, 5, 2, 1),
      );
      await play(gm, faces(3, 5, 2, 4, 3, 5, 5, 4, 4, 2, 3, 2, 3, 4, 2, 3, 2, 4, 1, 5, 2, 3, 1), [
        () => game.fortune.resolveRound(),
      ]);
      await play(player, [() => game.fortune.openFightView()]);
      await restyle(player, { theme: "dark" });
      return [player, [await capture(player.locator("#small-fortune-fight"), 766)]];
    },

    async exchange() {
      const round = await capture(player.locator("#chat .chat-message:has(.sf-round)"));
      await play(player, `#combat ${act("choose")}`, '.sf-burn [value="defense-attack"]', named("Helps: Light-footed"));
      return [player, [await window(player, ".sf-declare"), round]];
    },

    async creation() {
      await play(
        gm,
        [
          () =>
            Actor.create({
              type: "character",
              name: "Ada Finch",
              img: "systems/small-fortune/assets/portraits/quill.svg",
              system: { concept: "A forger with a conscience" },
            }),
        ],
        sheet("Ada Finch"),
      );
      const typed = {
        trait: "Quick; Nosy; Loyal",
        skill: "Forgery 4 (seals, letters); Law 1",
        feat: "Perfect Recall 2",
        stuff: "Inks and Pens 3",
      };
      for (const [type, text] of Object.entries(typed))
        await play(gm, [`.sf-list.${type} .sf-add input`, text], `.sf-list.${type} ${act("addItem")}`);
      const draft = await window(gm, ".sf-character", 742);
      await play(gm, `.sf-list.feat ${act("browseSuggestions")}`);
      return [gm, [draft, await capture(gm.locator(".application.sf-window"), 742)]];
    },

    async d20() {
      const attack = await cardOf(gm, twenty(14), [
        () =>
          game.fortune.rollAttack(game.actors.getName("Brann"), "Longsword", {
            against: game.actors.getName("Clockwork Sentinel"),
          }),
      ]);
      const venom = await cardOf(
        gm,
        faces(3),
        api("afflict", "Brann", { ability: "con", amount: "1d6", kind: "damage", name: "Spider venom" }),
      );
      await play(gm, sheet("Brann"));
      return [gm, [await window(gm, ".sf-vitals", 800), [attack, venom]]];
    },

    async skins() {
      const looks = [
        ["noir", "dark", "Mara Quill"],
        ["starship", "dark", "Doctor Ines Vale"],
        ["fantasy", "light", "Sir Aldous Crane"],
        ["contrast", "dark", "Big Jory"],
      ];
      const sheets = [];
      for (const [skin, theme, who] of looks) {
        await tidy(gm);
        await play(gm, [(name) => game.fortune.setSkin(name), skin], sheet(who));
        await restyle(gm, { theme });
        sheets.push(await snapshot(gm.locator(".application:has(.sf-character)"), { height: 420, width: 560 }));
      }
      await play(gm, [() => game.fortune.setSkin("paper")]);
      return [
        gm,
        [
          [sheets[0], sheets[2]],
          [sheets[1], sheets[3]],
        ],
      ];
    },
  };
}

/** Between scenes. */
export async function tidy(page) {
  await page.evaluate(clearWindows);
  await restyle(page, {});
}
