// Characters and monsters are one actor type. A new actor that no player owns is taken for a monster, whose tokens each
// have their own hit points, until it is given to a player. A link that someone has chosen is never changed.
import { notify, report, t } from "../../foundry/text";
import { d20Data } from "./actor-model";

function startAsMonster(actor: Actor.Implementation, { prototypeToken }: Actor.CreateData): void {
  const isChosen = !!prototypeToken && "actorLink" in prototypeToken;
  if (!d20Data(actor) || isChosen || !game.user.isGM || actor.hasPlayerOwner) return;
  actor.updateSource({
    system: { linksWhenOwned: true },
    prototypeToken: { actorLink: false, disposition: prototypeToken?.disposition ?? CONST.TOKEN_DISPOSITIONS.HOSTILE },
  });
}

/** Chooses between one set of hit points for all its tokens, and a set for each. It applies to tokens placed later. */
export async function setLinked(actor: Actor.Implementation, actorLink: boolean): Promise<void> {
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  const joinsParty = actorLink && actor.hasPlayerOwner && actor.prototypeToken.disposition === HOSTILE;
  await actor.update({
    system: { linksWhenOwned: false },
    prototypeToken: { actorLink, ...(joinsParty && { disposition: FRIENDLY }) },
  });
  const differs = (token: TokenDocument.Implementation) => token.actorId === actor.id && token.actorLink !== actorLink;
  if (game.scenes.some(({ tokens }) => tokens.some(differs))) notify(t("SF.D20.Notice.Placed", { name: actor.name }));
}

export function registerTokenLink(): void {
  Hooks.on("preCreateActor", startAsMonster);
  Hooks.on("updateActor", (actor, _change, _options, userId) => {
    if (userId !== game.user.id || actor.isToken || !d20Data(actor)?.linksWhenOwned) return;
    if (actor.hasPlayerOwner || actor.prototypeToken.actorLink) setLinked(actor, true).catch(report);
  });
}
