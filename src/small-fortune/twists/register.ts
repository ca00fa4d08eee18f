export function registerTwists(): void {}
