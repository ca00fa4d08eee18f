import { refuse } from "../../foundry/text";
import { ownData } from "../../small-fortune/actors/actor-model";
import { playerCharacters } from "../../small-fortune/actors/party";
import { actingActors, selectedActors } from "../../small-fortune/rolls/acting";
import type { View } from "../../ui/view";
import { ask, type FortuneWindow } from "../../ui/window";

type Actors = Actor.Implementation[];
type Dialog = FortuneWindow<{ actor: Actor.Implementation; chosen: boolean }[], Actors>;

const view: View<Dialog> = {
  template: "integrations/recipients-dialog",
  context: ({ held }) => ({
    rows: held.map(({ actor, chosen }) => ({ name: actor.name, chosen })),
    nobody: !held.some(({ chosen }) => chosen),
  }),
  actions: {
    choose: ({ held }, { value, checked }) => Object.assign(held[Number(value)] ?? {}, { chosen: checked }),
    apply: (dialog) => dialog.finish(() => dialog.held.filter(({ chosen }) => chosen).map(({ actor }) => actor)),
  },
};

/** Whom a link acts on. A GM with no token selected is asked, from the party, who start ticked if `everyone`. */
export async function recipients(title: string, everyone: boolean, opener?: object): Promise<Actors> {
  const asks = game.user.isGM && !selectedActors().length;
  const actors = (asks ? playerCharacters() : actingActors()).map((actor) => ownData(actor).parent);
  if (!actors.length) refuse("SF.Refusal.NoActor");
  if (!asks) return actors;
  const state = actors.map((actor) => ({ actor, chosen: everyone }));
  return (await ask({ title, width: 320, view, state, opener })) ?? [];
}
