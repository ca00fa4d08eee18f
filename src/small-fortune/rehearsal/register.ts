export function registerRehearsal(): void {}
