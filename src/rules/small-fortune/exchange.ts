export const resolveExchange = undefined;
