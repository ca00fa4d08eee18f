# The welcome card names the adventure and its journal by these ids.
key: the-dead-letter
_id: deadLetterImport
name: The Dead Letter
img: systems/small-fortune/assets/portraits/lighthouse.svg
caption: <p>Forty years late, and due by dawn.</p>
description: |-
  <p>The night shift of the Dead Letter Office has one letter to deliver, and people have been hired to see that it does not.</p>
  <p>About two hours for one to six players, with no map and no preparation. It teaches a roll, a contest, a fight and Downtime. The text is model-written.</p>
actors:
  - pregens/odile
  - pregens/bram
  - pregens/juno
  - pregens/pike
  - pregens/zelenka
  - pregens/kit
  - { from: npcs/sayle, folder: [The Dead Letter, People to Meet] }
  - { from: npcs/orla, folder: [The Dead Letter, People to Meet] }
  - { from: npcs/goose, folder: [The Dead Letter, People to Meet] }
  # Without tokens an actor can join a fight only once, so each bailiff is an actor.
  - {
      from: npcs/crake,
      <<: &foe { folder: [The Dead Letter, The Causeway], flags: { small-fortune: { causeway: true } } },
    }
  - { from: npcs/bailiff, key: gudgeon, name: Bailiff Gudgeon, <<: *foe }
  - { from: npcs/bailiff, key: sprat, name: Bailiff Sprat, <<: *foe }
  - { from: npcs/bailiff, key: dace, name: Bailiff Dace, <<: *foe }
  - { from: npcs/bailiff, key: tench, name: Bailiff Tench, <<: *foe }
  - { from: npcs/bailiff, key: loach, name: Bailiff Loach, <<: *foe }
macros:
  - key: causeway
    name: Start the Causeway Fight
    img: systems/small-fortune/assets/icons/attack.svg
    command: |-
      // The characters of the players who are here, or else all that players own, against as many foes.
      const owned = game.actors.filter(({ type, hasPlayerOwner }) => type === "character" && hasPlayerOwner);
      const here = owned.filter((each) => game.users.some(({ active, character }) => active && character === each));
      const party = here.length ? here : owned;
      if (!party.length) return ui.notifications.warn("Give the players their characters first, on the welcome card.");
      const foes = game.actors.filter(({ flags }) => flags["small-fortune"]?.causeway).sort((a, b) => a.sort - b.sort);
      ui.combat.activate();
      if (game.combat?.combatants.some((fighter) => foes.includes(fighter.actor))) return;
      await game.fortune.startFight([...party, ...foes.slice(0, party.length)]).catch(() => null);
journal:
  - { key: story, _id: deadLetterStory0, name: The Dead Letter, markdown: packs/adventure/the-dead-letter.md }
