// Small Fortune ledger entries in words, for History and for cards.
import { signed, sum } from "../../common/numbers";
import { actorAt, publicName } from "../../foundry/actors";
import { mayRead } from "../../foundry/audience";
import { plural, t } from "../../foundry/text";
import type { Effect } from "../../ledger/history";
import { activeEntries, answeredKey, type Keyed } from "../../ledger/rules/entries";
import { isContestBearer } from "../damage/bearers";
import { levelName } from "../rank-names";
import type { Change, FortuneEntry, FortuneLedger } from "../rules/record/entry";
import type { FortuneActorData } from "./actor-model";

const asEffects = (texts: (string | false | 0 | null | undefined)[]): Effect[] =>
  texts.flatMap((text) => (text ? [{ text }] : []));

export const pointEffects = ({ drama, development }: Pick<Change, "drama" | "development">): Effect[] => [
  ...(drama ? [{ text: plural("SF.Count.drama", drama, { count: signed(drama) }), gold: true }] : []),
  ...asEffects([development && plural("SF.Count.development", development, { count: signed(development) })]),
];

/** "Major hit" or "Major wound". In a combat-like contest both are a setback. */
export const damageText = (kind: "Hit" | "Wound", { level, item }: { level: number; item: string }): string =>
  t(isContestBearer(item) ? "SF.Setback.Level" : `SF.Damage.${kind}`, { level: levelName(level) });

/** What an entry changed, in a few words each. */
export function effectsOf(entry: FortuneEntry): Effect[] {
  const { development, uses, wounds, woundEdits, recharge, allowance, advance, ruling, carried } = entry;
  const spent = sum(uses.map(({ count }) => count));
  return [
    ...pointEffects(entry),
    ...asEffects([
      entry.hit && damageText("Hit", entry.hit),
      spent && plural("SF.Count.uses", spent, { count: signed(-spent) }),
      recharge && t("SF.History.Recharged"),
      allowance && !carried && t("SF.Session.Allowance", { count: allowance }),
      advance && !development && entry.reason !== "levelSet" && t("SF.Roll.Free"),
      ...(advance?.specialties ?? []),
      !carried && ruling?.eligible.length && t("SF.Develop.MadeEligible", { count: ruling.eligible.length }),
      ...(carried ? [] : (ruling?.prices ?? [])).map(({ points }) => plural("SF.Count.development", points)),
      ...wounds.map((wound) => damageText("Wound", wound)),
      ...woundEdits.map(({ level }) => level && t("SF.History.Now", { level: levelName(level) })),
    ]),
  ];
}

/** The level that a wound had before the entry with this `seq`. */
function levelBefore(ledger: FortuneLedger, id: string, seq: number): number | null | undefined {
  return activeEntries(ledger)
    .filter((entry) => entry.seq < seq)
    .flatMap(({ wounds, woundEdits }) => [...wounds, ...woundEdits])
    .findLast((change) => change.id === id && change.level)?.level;
}

/** The Stuff that a hit or a wound is on, if it is not the actor's own. */
function damagedStuffText({ items }: Actor.Implementation, ledger: FortuneLedger, entry: FortuneEntry): string | null {
  const { hit, wounds, woundEdits, gift, carried } = entry;
  if (gift || carried || entry.reason === "downtime") return null;
  const [edit] = woundEdits;
  const edited =
    edit &&
    Object.values(ledger)
      .flatMap((earlier) => earlier.wounds)
      .find(({ id }) => id === edit.id);
  const item = (hit ?? wounds[0] ?? edited)?.item;
  if (!item || isContestBearer(item)) return null;
  return t("SF.History.OnStuff", { name: items.get(item)?.name ?? t("TYPES.Item.stuff") });
}

/** Who gave or got a gift, if that is someone else. */
function giftText({ reason, gift }: FortuneEntry): string | null {
  const other = gift && gift.from !== gift.to && actorAt(reason === "gave" ? gift.to : gift.from);
  return other ? t(reason === "gave" ? "SF.Gift.To" : "SF.Gift.From", { name: publicName(other) }) : null;
}

/** The reasons that are listed even when they moved no point. */
const ALWAYS_LISTED: string[] = ["levelSet", "goalAchieved", "creation"];

/** An entry's line in History. Null for one that changed nothing a player can see, such as a roll that cost nothing. */
export function historyEffects({ ledger, parent }: FortuneActorData, entry: Keyed<FortuneEntry>): Effect[] | null {
  const { key, seq, reason, drama, woundEdits, offer, gift, note } = entry;
  const healed = woundEdits.map(({ id, level }) => level === 0 && levelBefore(ledger, id, seq));
  const isDeclined = !drama && !!ledger[answeredKey(key)]?.offer && !offer;
  const effects = [
    ...effectsOf(entry),
    ...asEffects([
      ...healed.map((level) => level && t("SF.History.Healed", { level: levelName(level) })),
      isDeclined && t("SF.History.Declined"),
      damagedStuffText(parent, ledger, entry),
      giftText(entry),
      mayRead(entry) && note,
    ]),
  ];
  return effects.length || woundEdits.length || offer || gift || ALWAYS_LISTED.includes(reason) ? effects : null;
}
