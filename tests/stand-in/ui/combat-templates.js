// Our own markup for the tracker's three parts, under the paths that Foundry keeps them at.
const control = (action, text, icon, more = "") =>
  `<button type="button" class="core-icon ${more}" data-action="${action}" aria-label="${text}" data-tooltip-text="${text}"><i class="fa-solid fa-${icon}" inert></i></button>`;
const combatControl = (action, text, icon) => control(action, text, icon, "combat-control");
const wide = (action, text) =>
  `<button type="button" class="core-button combat-control" data-action="${action}">${text}</button>`;

const header = `<header class="combat-tracker-header core-ui">
  {{#if user.isGM}}<nav class="encounters core-row" aria-label="Encounters">
    <button type="button" class="core-button" data-action="createCombat">Create Encounter</button>
    {{#if (gt combats.length 1)}}{{#each combats}}
    <button type="button" class="core-icon" data-action="cycleCombat" data-combat-id="{{id}}" aria-label="Encounter {{label}}" aria-pressed="{{active}}">{{label}}</button>
    {{/each}}{{/if}}
  </nav>{{/if}}
  <div class="encounter-controls core-row">
    <strong class="encounter-title">{{#if combat.round}}Round {{combat.round}}{{else if hasCombat}}Not Started{{else}}No Encounter{{/if}}</strong>
    {{#if (and user.isGM hasCombat)}}${combatControl("rollAll", "Roll All", "users")}${combatControl("rollNPC", "Roll NPCs", "users-gear")}{{/if}}
  </div>
</header>`;

const tracker = `<ol class="combat-tracker plain core-ui">{{#each turns}}
  <li class="combatant {{css}}" data-combatant-id="{{id}}" data-action="activateCombatant">
    {{#if img}}<img class="token-image" src="{{img}}" alt="">{{/if}}
    <div class="token-name"><strong class="name">{{name}}</strong>
      <div class="combatant-controls core-row">
        {{#if @root.user.isGM}}${control("toggleHidden", "Toggle Visibility", "eye-slash", "{{#if hidden}}active{{/if}}")}${control("toggleDefeated", "Mark Defeated", "skull", "{{#if isDefeated}}active{{/if}}")}{{/if}}
        {{#if canPing}}${control("pingCombatant", "Ping Combatant", "bullseye")}{{/if}}
        <div class="token-effects">{{#each effects.icons}}<img class="token-effect" src="{{img}}" alt="{{name}}">{{/each}}</div>
      </div>
    </div>
    <div class="token-initiative">{{#if (ne initiative null)}}<span>{{initiative}}</span>{{else if isOwner}}${control("rollInitiative", "Roll Initiative", "dice-d20")}{{/if}}</div>
  </li>
{{/each}}</ol>`;

const footer = `<nav class="combat-controls core-ui core-row" aria-label="Combat controls">{{#if hasCombat}}
  {{#if user.isGM}}{{#if combat.round}}
    ${combatControl("previousRound", "Previous Round", "backward-step")}${combatControl("previousTurn", "Previous Turn", "arrow-left")}
    ${wide("endCombat", "End Combat")}
    ${combatControl("nextTurn", "Next Turn", "arrow-right")}${combatControl("nextRound", "Next Round", "forward-step")}
  {{else}}${wide("startCombat", "Begin Combat")}{{/if}}
  {{else if control}}${wide("nextTurn", "End Turn")}{{/if}}
{{/if}}</nav>`;

export const COMBAT_TEMPLATES = {
  "templates/sidebar/tabs/combat/header.hbs": header,
  "templates/sidebar/tabs/combat/tracker.hbs": tracker,
  "templates/sidebar/tabs/combat/footer.hbs": footer,
};
