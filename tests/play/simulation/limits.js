export const isKnownLimit = (kind, { failures, dropped }) => false;
