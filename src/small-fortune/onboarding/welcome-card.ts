import { SYSTEM, systemPath } from "../../foundry/system";
import { t } from "../../foundry/text";
import type { CardView } from "../../ui/cards/live";
import { openGuide } from "../../ui/journals";
import { openAside } from "../../ui/open-sheet";
import { adventureJournal, openAdventure } from "./adventure";
import { dealPregens, givePregen, nextDeal, players, pregens } from "./welcome";
import type { WelcomeCard } from "./welcome-card-model";

function playerRow({ id, name, character }: User.Stored, readyMade: Actor.Stored[]) {
  const own = character && !readyMade.some((actor) => actor.id === character.id) ? [character] : [];
  const choices = [...own, ...readyMade].map((actor) => ({
    value: actor.id,
    label: actor.name,
    selected: actor.id === character?.id,
  }));
  return { id, name, choices: [{ value: "", label: t("SF.Welcome.Nobody"), selected: !character }, ...choices] };
}

export const welcomeCardView: CardView<WelcomeCard> = {
  template: "small-fortune/onboarding/welcome-card",

  context() {
    const { isGM, character } = game.user;
    const readyMade = isGM ? pregens() : [];
    return {
      isGM,
      emblem: systemPath("assets/icons/fortuneGood.svg"),
      imported: !!adventureJournal(),
      hasCast: readyMade.length > 0,
      seats: players().map((user) => playerRow(user, readyMade)),
      mayDeal: nextDeal().length > 0,
      character: character && { name: character.name, img: character.img },
    };
  },

  actions: {
    adventure: openAdventure,
    deal: dealPregens,
    give: (_card, { data, value }) => givePregen(data.user ?? "", value),
    sheet: () => game.user.character && openAside(game.user.character.sheet),
    guide: () => openGuide("guide"),
    aid: () => openGuide("aid"),
    tour: () => game.tours.get(`${SYSTEM}.${game.user.isGM ? "gm" : "player"}`)?.start(),
  },
};
