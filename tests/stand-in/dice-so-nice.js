// A model of what the Dice So Nice module does with a chat message, from its documentation and its behaviour in
// versions 5 and 6. Dice stay in the air until the test calls `land()`.
//
//   const dice = diceSoNice({ ghosts: true });
//   await table.join("player1", { before: dice.install });
//   dice.throws   what this screen was shown: a list of throws, each a list of { face, colorset }; a ghost has no face

/** An exploded result is followed by another throw of that die. */
function throwsOf(terms, ghost) {
  const throws = [];
  for (const { results, options } of terms) {
    let [turn, left, again] = [0, results.filter(({ exploded }) => !exploded).length, 0];
    for (const { result, exploded, hidden } of results) {
      if (!hidden) (throws[turn] ??= []).push({ face: ghost ? null : result, colorset: options.appearance?.colorset });
      if (exploded) again += 1;
      if (--left <= 0) [turn, left, again] = [turn + 1, again, 0];
    }
  }
  return throws;
}

/** `enabled` is the user's own switch; `ghosts` and `hideSecret` are the world's settings for hidden rolls. */
export function diceSoNice({ enabled = true, ghosts = false, hideSecret = true } = {}) {
  const flying = [];
  const module = { throws: [], colorsets: [], install, land: () => flying.shift()() };

  function install(window) {
    const { Hooks, game, document } = window;

    async function animate(message) {
      // The module builds a plain Roll around the message's own terms.
      const context = { roll: { dice: message.rolls.flatMap((roll) => roll.dice) }, blind: false };
      Hooks.callAll("diceSoNiceRollStart", message.id, context);
      const shown = enabled && !context.blind;
      const ghost = hideSecret && !message.isContentVisible;
      if (shown) module.throws.push(...throwsOf((context.dsnRoll ?? context.roll).dice, ghost));
      await (shown && new Promise((resolve) => flying.push(resolve)));
      delete message._dice3danimating;
      for (const card of document.querySelectorAll(`[data-message-id="${message.id}"]`)) {
        card.classList.remove("dsn-hide");
      }
      Hooks.callAll("diceSoNiceRollComplete", message.id);
    }

    Hooks.once("ready", () => {
      game.dice3d = { addColorset: async (colorset) => void module.colorsets.push(colorset) };
      Hooks.callAll("diceSoNiceReady", game.dice3d);
    });
    Hooks.on("createChatMessage", (message) => {
      if (!message.rolls.length || !(message.isContentVisible || ghosts || !hideSecret)) return;
      message._dice3danimating = true;
      void animate(message);
    });
    Hooks.on("renderChatMessageHTML", (message, html) => {
      if (message._dice3danimating) html.classList.add("dsn-hide");
    });
  }

  return module;
}
