import { report } from "../foundry/text";
import { errandsLeft } from "../ledger/errands";
import { mendRounds } from "../small-fortune/combat/rounds/settle";
import { mendAllLevels } from "../small-fortune/development/levels";
import { finishErrands } from "./finish-errands";

/** What the world itself shows to be unfinished, whoever began it. It writes only where something is amiss. */
async function mendWorld(): Promise<void> {
  await mendAllLevels();
  if (game.messages.some(({ type }) => String(type) === "round")) await mendRounds();
}

/** Once the world is `opened`, finishes what lost connections have cut short. A GM does so again as anyone leaves. */
export async function recover(opened: Promise<void> | undefined): Promise<void> {
  const errands = errandsLeft();
  await opened;
  Hooks.on("userConnected", (_user, connected) => {
    if (!connected && game.user.isActiveGM) mendWorld().catch(report);
  });
  if (errands.length) await finishErrands(errands);
  if (game.user.isGM) await mendWorld();
}
