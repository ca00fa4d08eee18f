import { clamp, signed } from "../../common/numbers";

import { plural, t } from "../../foundry/text";
import { historyContext } from "../../ledger/history";

import type { ActorSheetBase } from "../../ui/sheets/actor-sheet";
import { audienceAbout, mayRead } from "../../foundry/audience";

import type { D20Entry } from "../rules/tally";
import { waitingDamage } from "../attacks/waiting";
import { itemLists } from "../items/item-lists";

import { ABILITIES, type Ability } from "../rules/ability";
import { attackCheck, bonusOf, saveCheck, type Check } from "../rules/checks";
import { ATTACK_TYPES, basesOf, hasCondition, SAVE_NAMES, type Stats } from "../rules/stats";
import { causeName, changeText, checkTitle, conditionName, countText, nameOf } from "../words";
import type { D20Data } from "./actor-model";

type Score = Stats["scores"][Ability];

/** "+3 base, −2 damage, −1 drain = +0"; blank while the base is all there is. */
function workingOf({ base, damage, drain, bonus, temporary, modifier, crippled }: Score): string {
  const parts = [
    { amount: -damage, name: t("SF.D20.Part.damage") },
    { amount: -drain, name: t("SF.D20.Part.drain") },
    ...temporary.map(({ amount, name }) => ({ amount, name: name || t("SF.D20.Part.temporary") })),
    { amount: bonus, name: t("SF.D20.Part.effects") },
  ].filter(({ amount }) => amount);
  if (base === null || !parts.length) return "";
  const terms = [{ amount: base, name: t("SF.D20.Part.base") }, ...parts].map(
    (part) => `${signed(part.amount)} ${part.name}`,
  );
  return `${terms.join(", ")} = ${crippled ? t("SF.Status.crippled") : signed(modifier)}`;
}

/** Advice on a typed score. It never blocks. */
function noteOn(ability: Ability, typed: number | null): string {
  if (typed === null) return "";
  if (ability === "int" && typed <= -4) return t("SF.D20.Note.animal");
  return typed < -2 || typed > 5 ? t("SF.D20.Note.unusual") : "";
}

/** A score without the names of the temporary changes that are hidden from the user. */
function readableScore({ parent, ledger, stats }: D20Data, ability: Ability): Score {
  const score = stats.scores[ability];
  const temporary = score.temporary.map((change) => {
    const entry = ledger[change.key] ?? { ...audienceAbout(parent), by: "" };
    return mayRead(entry) ? change : { ...change, name: "" };
  });
  return { ...score, temporary };
}

function abilityView(data: D20Data, ability: Ability) {
  const score = readableScore(data, ability);
  const { base, damage, modifier, crippled, raised } = score;
  const typed = basesOf(data)[ability];
  const stored = data.stored.abilities[ability].base;
  return {
    ability,
    name: nameOf(ability),
    title: checkTitle({ kind: "check", subject: ability }),
    modifier: base === null ? "—" : signed(modifier),
    typed: stored === null ? "" : signed(stored),
    lacking: base === null,
    crippled,
    lowered: base !== null && modifier < base,
    feeds: t(`SF.D20.Feeds.${ability}`),
    working: workingOf(score),
    recovery:
      damage &&
      !data.tally.dead &&
      t("SF.D20.Recovery", { days: plural("SF.D20.Count.days", damage), bed: Math.ceil(damage / 2) }),
    note: noteOn(ability, typed),
    raised: raised && t("SF.D20.Note.raised", { amount: raised }),
    mayRaise: base !== null && data.tally.points,
    temporary: score.temporary.map(({ key, name, amount }) => ({
      key,
      text: `${signed(amount)} ${name || t("SF.D20.Part.temporary")}`,
      name: name || signed(amount),
    })),
  };
}

/** Each condition once, with all its causes. */
function conditionsView(stats: Stats) {
  const { conditions } = stats;
  return [...new Set(conditions.map(({ id }) => id))].map((id) => ({
    name: conditionName(id),
    causes: conditions.flatMap((each) => (each.id === id ? causeName(each.cause, each.ability) : [])).join(", "),
    mayDie: id === (hasCondition(stats, "dying") ? "dying" : "down"),
  }));
}

const rollView = (check: Check) => ({
  code: check.subject,
  name: nameOf(check.subject),
  title: checkTitle(check),
  bonus: check.doomed ? t("SF.D20.Fails") : signed(bonusOf(check)),
  doomed: check.doomed,
  from: t(`SF.D20.Short.${check.addends[1]?.kind}`),
});

/** History lists the changes to this actor that the user may read. Damage that it deals shows while it waits. */
function describeEntry(entry: D20Entry) {
  if (!mayRead(entry) || entry.reason === "d20Dealt" || entry.reason === "d20Answer") return null;
  if (entry.reason === "d20Roll") return [{ text: entry.origin ? t("SF.D20.Fails") : countText(entry.amount) }];
  return entry.reason === "opening" ? [] : [{ text: changeText(entry) }];
}

/** The numbers of a sheet, which are also printed and exported. */
export function numbersView(data: D20Data) {
  const { stats, tally, hp } = data;
  const abilities = ABILITIES.map((ability) => abilityView(data, ability));
  return {
    groups: [
      { term: "d20Traits", abilities: abilities.slice(0, 3) },
      { term: "d20Features", abilities: abilities.slice(3) },
    ],
    conditions: conditionsView(stats),
    afflicted: stats.conditions.some(({ cause }) => cause !== "lacking"),

    hp: { ...hp, percent: clamp(Math.round((100 * hp.value) / hp.max), 0, 100), low: hp.value <= hp.max / 2 },
    level: stats.level,
    defense: { aware: countText(stats.defense.aware), unaware: countText(stats.defense.unaware) },
    initiative: signed(stats.initiative),

    points: tally.points && plural("SF.D20.Count.points", tally.points),
    hitDice: data.hitDice.join(", "),
    gained: tally.hitDice.join(", "),
    saves: SAVE_NAMES.map((save) => rollView(saveCheck(data, stats, save))),
    attackTypes: ATTACK_TYPES.map((type) => rollView(attackCheck(data, stats, type))),
    ...itemLists(data),
  };
}

export const d20Context = (sheet: ActorSheetBase, data: D20Data) => ({
  ...numbersView(data),
  waiting: waitingDamage(sheet.actor.uuid),
  ownHitPoints: !sheet.actor.isToken && { on: !sheet.actor.prototypeToken.actorLink },
  history: historyContext(sheet, data, describeEntry),
});
