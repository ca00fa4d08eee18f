import { actorAt, type ActorRef } from "../../foundry/actors";
import { mayRead, type Audience } from "../../foundry/audience";
import { t } from "../../foundry/text";
import { postCard } from "../../ledger/post";
import { requestCardData } from "../../requests/asking";

/** If whoever plays the one challenged cannot see the roll, they get a request to oppose it, which says nothing of it. */
export async function tellChallenged(key: string, against: ActorRef, audience: Audience): Promise<void> {
  const actor = actorAt(against.uuid);
  const players = game.users.filter(
    (user) => !!actor?.testUserPermission(user, "OWNER") && user.isGM !== actor.hasPlayerOwner,
  );
  if (!actor || players.some((user) => mayRead({ ...audience, by: game.user.id }, user))) return;
  const note = t("SF.Contest.OpposeUnseen");
  const request = requestCardData([{ actor }], { note, visibility: audience.blind ? "blind" : "gm" });
  await postCard({ ...request, type: "request", system: { ...request.system, opposes: key } });
}
