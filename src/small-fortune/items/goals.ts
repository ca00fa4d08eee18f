import { callHook } from "../../foundry/hooks";
import { findItem, isLost, type ItemRef } from "../../foundry/items";
import { refuse, shortText } from "../../foundry/text";
import { actOn, type FortuneActorData } from "../actors/actor-model";
import { houseRules } from "../campaign/house-rules";
import { postDramaCard } from "../drama/drama-card-model";

declare module "../../foundry/hooks" {
  interface FortuneHooks {
    "smallFortune.achieveGoal": (item: Item.Implementation, message: ChatMessage.Implementation) => void;
  }
}

/** Marks a Goal as achieved and tells the table. It earns what progress does: at once from the GM, else as an offer. */
export function achieveGoal(actor: Actor.Implementation, ref: ItemRef, given = ""): Promise<ChatMessage.Stored> {
  return actOn(actor, async (data) => {
    const goal = findItem(actor, "goal", ref);
    if (isLost(goal)) refuse("SF.Goal.Already", { name: goal.name });
    const drama = houseRules().awards.goal;
    const reward =
      game.user.isGM || !drama ? { drama } : { offer: { drama, reason: "goal" as const, label: goal.name, item: "" } };
    const note = shortText(given);
    const message = await postDramaCard(data, {
      reason: "goalAchieved",
      label: goal.name,
      note,
      lost: [goal.id],
      ...reward,
    });
    callHook("smallFortune.achieveGoal", goal, message);
    return message;
  });
}

/** Whether a Goal has been achieved and no other has taken its place. */
export function hasRoomForGoal({ parent }: FortuneActorData): boolean {
  const goals = parent.items.filter(({ type }) => type === "goal");
  return goals.some(isLost) && goals.filter((goal) => !isLost(goal)).length < houseRules().budgets.goal.points;
}

/** The steps taken toward a Goal. What they were is for its owners, since claims are whispered. */
export function progressView({ parent, tally }: FortuneActorData, id: string) {
  return tally.progress
    .filter(({ item }) => item === id)
    .map(({ time, note }) => ({
      when: new Date(time).toLocaleDateString(game.i18n.lang, { month: "short", day: "numeric" }),
      note: parent.isOwner ? note : "",
    }));
}
