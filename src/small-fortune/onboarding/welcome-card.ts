import { SYSTEM, systemPath } from "../../foundry/system";
import { t } from "../../foundry/text";
import type { CardView } from "../../ui/cards/live";
import { openGuide, openJournal } from "../../ui/journals";
import { openAside } from "../../ui/open-sheet";
import { dealPregens, givePregen, importAdventure, nextDeal, players, pregens, story } from "./welcome";
import type { WelcomeCard } from "./welcome-card-model";

function seatView({ id, name, character }: User.Stored, cast: Actor.Stored[]) {
  const own = character && !cast.some((actor) => actor.id === character.id) ? [character] : [];
  const choices = [...own, ...cast].map((actor) => ({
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
    const cast = isGM ? pregens() : [];
    return {
      isGM,
      emblem: systemPath("assets/icons/fortuneGood.svg"),
      imported: !!story(),
      hasCast: cast.length > 0,
      seats: players().map((user) => seatView(user, cast)),
      mayDeal: nextDeal().length > 0,
      character: character && { name: character.name, img: character.img },
    };
  },

  actions: {
    async adventure() {
      if (!story()) await importAdventure();
      const entry = story();
      if (entry) await openJournal(entry);
    },
    deal: dealPregens,
    give: (_card, { data, value }) => givePregen(data.user ?? "", value),
    sheet: () => game.user.character && openAside(game.user.character.sheet),
    guide: () => openGuide("guide"),
    aid: () => openGuide("aid"),
    tour: () => game.tours.get(`${SYSTEM}.${game.user.isGM ? "gm" : "player"}`)?.start(),
  },
};
