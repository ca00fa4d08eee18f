import { errandsLeft } from "../host/errands";
import { report } from "../host/text";

/** What the world itself shows to be unfinished, whoever began it. It writes only where something is amiss. */
async function mendWorld(): Promise<void> {
  await (await import("../actions/levels")).mendAllLevels();
  if (game.messages.some(({ type }) => String(type) === "round"))
    await (await import("../actions/combat/settle")).mendRounds();
}

/** Once the world is `opened`, finishes what lost connections have cut short. A GM does so again as anyone leaves. */
export async function recover(opened: Promise<void> | undefined): Promise<void> {
  const errands = errandsLeft();
  await opened;
  Hooks.on("userConnected", (_user, connected) => {
    if (!connected && game.user.isActiveGM) mendWorld().catch(report);
  });
  if (errands.length) await (await import("../actions/errands")).finishErrands(errands);
  if (game.user.isGM) await mendWorld();
}
