/** A 64-bit FNV-1a hash of a text, in base 36. */
export function hashOf(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(36);
}

/** A document id that every client works out alike from the same cause. */
export const idFrom = (...cause: (string | number)[]): string => hashOf(cause.join(" ")).padStart(16, "0");
