/** Whether a breach is one that the system cannot prevent after this much trouble. */
export const isKnownLimit = () => false;
