/** What the GM types to add fighters, such as "6 guards, 3 dice". */
export interface FighterLine {
  count: number;
  name: string;
  dice: number | null;
}

const COUNT = /^(\d+)\s*[x×]?\s+(?=\D)/i;
/** After a comma or a bracket any word may follow the number. Without one it must be a word for dice. */
const DICE = /\s*[,(:]\s*(\d+)\s*(?:d6|\p{L}*)\s*\)?$|\s+(\d+)\s*(?:d6?|dice|die|dés?|dados?|würfel)$/iu;

export function readFighterLine(typed: string): FighterLine {
  const line = typed.trim();
  const count = COUNT.exec(line);
  const dice = DICE.exec(line);
  return {
    count: count ? Number(count[1]) : 1,
    name: line.slice(count?.[0].length, dice?.index).trim(),
    dice: dice && Number(dice[1] ?? dice[2]),
  };
}

/** The name of one of several: "guards" gives "Guard". Any plural that is not this simple stays as it was typed. */
export function memberName(name: string, count: number): string {
  const single = count > 1 ? name.replace(/(?<=[bdgklmnprtw]e?|[aeo]y|ch|rc)s$/, "") : name;
  return single.charAt(0).toLocaleUpperCase() + single.slice(1);
}
