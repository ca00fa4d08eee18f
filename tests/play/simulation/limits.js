export const isKnownLimit = (kind, { dropped }) =>
  dropped && !["fault", "leak", "trespass", "disagree", "balance"].includes(kind);
