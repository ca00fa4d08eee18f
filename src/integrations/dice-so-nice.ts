// Dice So Nice is optional: without it none of its hooks is called and no message is ever rolling.
import { watchForDice } from "../foundry/dice/rolling-messages";
import { SYSTEM } from "../foundry/system";
import { t } from "../foundry/text";
import { FortuneRoll } from "../small-fortune/rolls/dice/fortune-roll";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      diceSoNiceReady: (dice3d: { addColorset(colorset: object): unknown }) => void;
      diceSoNiceRollStart: (messageId: string | null, context: { roll: Roll; blind?: boolean }) => void;
      diceSoNiceRollComplete: (messageId: string) => void;
    }
  }
}

/** The module throws a rerolled die again by itself, so the chain needs nothing from us. */
export function followDice(onLanded: () => void): void {
  Hooks.once("diceSoNiceReady", (dice3d) => {
    dice3d.addColorset({
      name: SYSTEM,
      description: t("SF.Dice.Colorset"),
      category: game.system.title,
      foreground: "#2a2008",
      background: "#d8ab45",
      outline: "none",
      edge: "#a67d1e",
      texture: "none",
      material: "metal",
    });
  });

  Hooks.on("createChatMessage", watchForDice);

  Hooks.on("diceSoNiceRollStart", (messageId, context) => {
    const message = game.messages.get(messageId ?? "");
    const ours = [context.roll, ...(message?.rolls ?? [])].filter((roll) => roll instanceof FortuneRoll);
    for (const { dice } of ours) Object.assign(dice[0]?.options ?? {}, { appearance: { colorset: SYSTEM } });
    // Even faceless "ghost" dice would give away the pool by their number, and Fortune by their throws.
    if (message && !message.isContentVisible && (ours.length || message.type !== "base")) context.blind = true;
  });

  Hooks.on("diceSoNiceRollComplete", onLanded);
}
