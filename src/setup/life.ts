export function setUpLife(): void {}
