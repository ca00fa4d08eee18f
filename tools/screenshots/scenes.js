// The pictures of the docs, in the order in which one evening at the preview's table produces them.
import { act, clearWindows, restyle, sheet, table, takeSteps, tool } from "../../tests/browser/screens.js";
import { capture } from "./stage.js";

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
      return [player, [await window(player, ".sf-character", 891), [dialog, [roll, hit]]]];
    },

    async cards() {
      const unlucky = await cardOf(
        gm,
        faces(1, 4, 2, 3),
        quick("Mara Quill", { skill: "Fast Talk", harmful: "Known to the Watch" }),
      );
      await play(gm, faces(4, 5, 2, 3), [
        () => {
          const actors = ["Mara Quill", "Sir Aldous Crane", "Sister Wick"].map((name) => game.actors.getName(name));
          const outcomes = [
            { rank: 4, label: "You reach the far roof" },
            { rank: 7, label: "And nobody hears you" },
          ];
          return game.fortune
            .requestRoll({ actors, note: "Leap the alley", target: 4, outcomes, fortune: { bad: "A tile falls" } })
            .then(async (card) => {
              for (const actor of actors.slice(1)) await game.fortune.answerRequest(card, actor, { dialog: false });
            });
        },
      ]);
      const asked = await capture(gm.locator("#chat .chat-message:has(.sf-request)"));
      await play(gm, faces(4, 5, 5, 2), quick("Sir Aldous Crane", { skill: "Etiquette" }), faces(3, 4, 2, 3));
      const contest = await cardOf(gm, [
        () =>
          game.fortune.oppose(game.messages.contents.at(-1), game.actors.getName("Captain Harrow"), {
            skill: "Questioning",
            dialog: false,
          }),
      ]);
      const hit = await cardOf(gm, api("applyDamage", "Big Jory", 2, { name: "A swinging crate" }));
      const award = await cardOf(gm, api("awardDrama", "Sister Wick", 1, "Told the truth anyway"));
      const call = await cardOf(gm, [
        () => game.fortune.useItem(game.actors.getName("Big Jory").items.getName("The Dockers' Union")),
      ]);
      return [
        gm,
        [
          [unlucky, hit],
          [asked, award],
          [contest, call],
        ],
      ];
    },

    async table() {
      await play(gm, table, tool("hand-point-right"), ['.sf-request-form [name="note"]', "Cross the harbour unseen"]);
      return [gm, [await window(gm, ".sf-table"), await window(gm, ".sf-request-form")]];
    },

    async declare() {
      await play(player, `#combat ${act("choose")}`, '.sf-burn [value="defense-attack"]', named("Helps: Light-footed"));
      return [player, [await window(player, ".sf-declare")]];
    },

    async tracker() {
      const ready = (who, ...results) => [faces(...results), api("declare", who)];
      await play(
        gm,
        ...ready("Mara Quill", 5, 5, 4, 2, 3, 4, 2, 2),
        ...ready("Sir Aldous Crane", 3, 4, 3, 2, 2, 1),
        ...ready("Doctor Ines Vale", 4, 4, 3, 1),
      );
      const round = await cardOf(gm, faces(), [() => game.fortune.resolveRound()]);
      await play(player, api("declare", "Mara Quill"));
      await restyle(gm, { theme: "dark" });
      await play(gm, [() => ui.combat.renderPopout()], sheet("Captain Harrow"));
      return [gm, [await capture(gm.locator("#combat-popout")), round, await window(gm, ".sf-npc", 640)]];
    },

    async downtime() {
      await play(gm, table, tool("mug-hot"), ['.sf-downtime [name="points"]', "2"]);
      const dialog = await window(gm, ".sf-downtime");
      return [gm, [dialog, await cardOf(gm, `.sf-downtime ${act("take")}`)]];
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
      return [gm, [await window(gm, ".sf-character", 742)]];
    },

    async d20() {
      const attack = await cardOf(gm, twenty(14), api("rollAttack", "Brann", "Longsword", { dc: 16 }));
      const venom = await cardOf(
        gm,
        faces(3),
        api("afflict", "Brann", { ability: "con", amount: "1d6", kind: "damage", name: "Spider venom" }),
      );
      await play(gm, sheet("Brann"));
      return [gm, [await window(gm, ".sf-vitals", 745), [attack, venom]]];
    },
  };
}

/** Between scenes. */
export async function tidy(page) {
  await page.evaluate(clearWindows);
  await restyle(page, {});
}
