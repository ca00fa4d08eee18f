import { plainSigns, sum } from "../../common/numbers";

export const FORMULA_LIMITS = { length: 100, dice: 100, faces: 1000 };

export interface Formula {
  /** Fit for Foundry's Roll: nothing but digits, "d", "+", "-" and "*". */
  text: string;
  min: number;
  max: number;
  hasDice: boolean;
}

export type FormulaProblem = "blank" | "long" | "fraction" | "syntax" | "dice" | "faces";

const TERM = /^([+-]?)(?:(\d*)d(\d+)|(\d+))(?:\*(\d+))?$/;

/** Reads a sum of dice and whole numbers, each perhaps multiplied, as people type it: "2", "1D6 + 1", "2d4 × 2". */
export function readFormula(typed: string): Formula | FormulaProblem {
  if (typed.length > FORMULA_LIMITS.length) return "long";
  const text = plainSigns(typed)
    .toLowerCase()
    .replace(/^\((.*)\)$/, "$1")
    // German dice are "W6".
    .replace(/w(?= ?\d)/g, "d")
    .replace(/d%/g, "d100")
    .replace(/[×x]/g, "*")
    .replace(/\s*([-+*d])\s*/g, "$1")
    .trim()
    .replace(/^\+/, "");
  if (!text) return "blank";
  if (/[.,/⁄]\d/.test(text)) return "fraction";

  const terms: Record<"dice" | "min" | "max", number>[] = [];
  for (const part of text.split(/(?=[+-])/)) {
    const [whole, sign, count, faces, flat, times = "1"] = TERM.exec(part) ?? [];
    if (!whole) return "syntax";
    if (faces && (Number(faces) < 1 || Number(faces) > FORMULA_LIMITS.faces)) return "faces";
    const dice = faces ? Number(count || 1) : 0;
    const factor = Number(times) * (sign === "-" ? -1 : 1);
    const ends = (faces ? [dice, dice * Number(faces)] : [Number(flat)]).map((end) => end * factor);
    terms.push({ dice, min: Math.min(...ends), max: Math.max(...ends) });
  }
  const total = (key: "dice" | "min" | "max") => sum(terms.map((term) => term[key]));
  if (total("dice") > FORMULA_LIMITS.dice) return "dice";
  return { text, min: total("min"), max: total("max"), hasDice: total("dice") > 0 };
}

/** A formula with a number added, which joins the number that ends it, if one does: "1d4+1" and 3 give "1d4+4". */
export function addToFormula(text: string, amount: number): string {
  const [ending = ""] = /[+-]\d+$/.exec(text) ?? [];
  const total = Number(ending) + amount;
  return text.slice(0, text.length - ending.length) + (total > 0 ? `+${total}` : total || "");
}
