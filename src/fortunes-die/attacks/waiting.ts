// What waits for the GM, as rows for the GM's table, the sheets and the damage card.
import { actorAt, publicName } from "../../foundry/actors";
import { mayRead } from "../../foundry/audience";
import { t } from "../../foundry/text";
import { changedEntries } from "../../ledger/ledger-model";
import { summary } from "../../ledger/post";
import { activeEntries } from "../../ledger/rules/entries";
import { mayUndoEntry, undoEntry } from "../../ledger/undo";
import { WAITING_SOURCES, type WaitingRow } from "../../ui/slots/waiting-rows";
import { allD20, d20Data, type D20Data } from "../actors/actor-model";
import { confirmDeath } from "../changes/afflict";
import { hasCondition } from "../rules/stats";
import { causeName, conditionName } from "../words";
import { answerDamage, dealtBy, stateOf, type Dealt } from "./damage";

function buttonsFor(attacker: D20Data, dealt: Dealt): WaitingRow["buttons"] {
  const actor = attacker.parent;
  if (game.user.isGM) {
    return [
      { label: t("SF.D20.Take"), style: "primary", run: () => answerDamage(actor, dealt, true) },
      { label: t("SF.D20.Dismiss"), run: () => answerDamage(actor, dealt, false) },
    ];
  }
  const withdraw = { label: t("SF.D20.Withdraw"), run: () => undoEntry(actor, dealt.key) };
  return mayUndoEntry(attacker, dealt.key) ? [withdraw] : [];
}

export function damageRow(attacker: D20Data, dealt: Dealt): WaitingRow {
  const { key, time, amount, label, target } = dealt;
  const known = game.user.isGM ? actorAt(target?.uuid ?? "") : null;
  return {
    key: `${attacker.parent.uuid} ${key}`,
    time,
    name: known ? publicName(known) : (target?.name ?? ""),
    what: summary(t("SF.D20.DamageFrom", { amount, name: publicName(attacker.parent) }), label),
    buttons: buttonsFor(attacker, dealt),
  };
}

/** The damage that waits and that the user may read; given a uuid, only what that actor deals or is dealt. */
export const waitingDamage = (uuid?: string): WaitingRow[] =>
  allD20()
    .flatMap((attacker) =>
      dealtBy(attacker)
        .filter(({ origin, target }) => !uuid || uuid === origin || uuid === target?.uuid)
        .filter((dealt) => (game.user.isGM || mayRead(dealt)) && stateOf(attacker, dealt) === "waiting")
        .map((dealt) => damageRow(attacker, dealt)),
    )
    .sort((a, b) => a.time - b.time);

const waitingDeaths = (): WaitingRow[] =>
  allD20()
    .filter(({ stats }) => hasCondition(stats, "dying"))
    .map(({ parent, ledger }) => ({
      key: `${parent.uuid} death`,
      time: activeEntries(ledger).findLast(({ ability }) => ability === "con")?.time ?? 0,
      name: parent.token?.name ?? parent.name,
      what: summary(causeName("crippled", "con"), conditionName("dying")),
      buttons: [{ label: t("SF.D20.ConfirmDeath"), style: "danger", run: () => confirmDeath(parent) }],
    }));

/** Waiting damage shows on two sheets but is stored on one actor, so Foundry would redraw only one of them. */
function redrawOtherSheets(actor: Actor.Implementation, change: Actor.UpdateData): void {
  if (!d20Data(actor) || !Object.keys(changedEntries(change)).length) return;
  for (const attacker of allD20()) {
    for (const { target } of dealtBy(attacker)) {
      if (attacker.parent === actor) actorAt(target?.uuid ?? "")?.render();
      else if (target?.uuid === actor.uuid) attacker.parent.render();
    }
  }
}

export function registerWaiting(): void {
  WAITING_SOURCES.push(waitingDamage, waitingDeaths);
  Hooks.on("updateActor", redrawOtherSheets);
}
