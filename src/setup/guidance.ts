export function setUpGuidance(): void {}
