/** Shows a tab of the sidebar, which is collapsed in a new world. */
export function showTab(tab: "chat" | "combat"): void {
  ui[tab].activate();
  if (!ui.sidebar.expanded) ui.sidebar.expand();
}
