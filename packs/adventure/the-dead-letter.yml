# The welcome card names the adventure and its journal by these ids.
key: the-dead-letter
_id: deadLetterImport
name: The Dead Letter
img: systems/small-fortune/assets/portraits/lighthouse.svg
caption: <p>Forty years late, and due by dawn.</p>
description: |-
  <p>The night shift of the Dead Letter Office has one letter to deliver, and people have been hired to see that it does not.</p>
  <p>About two hours for one to six players, with a map, two handouts and no preparation. It teaches rolls, help, clocks, a fight, an argument and Downtime. The text is model-written.</p>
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
  - { from: npcs/crake, folder: [The Dead Letter, The Causeway] }
  - { from: npcs/bailiff, folder: [The Dead Letter, The Causeway] }
# The second click of a double click arrives before the combat exists, so each macro remembers that it is starting one.
macros:
  - key: causeway
    name: Start the Causeway Fight
    img: systems/small-fortune/assets/icons/attack.svg
    command: |-
      // The characters of the players who are here, or else all that players own.
      const owned = game.actors.filter(({ type, hasPlayerOwner }) => type === "character" && hasPlayerOwner);
      const here = owned.filter((each) => game.users.some(({ active, character }) => active && character === each));
      const party = here.length ? here : owned;
      if (!party.length) return ui.notifications.warn("Give the players their characters first, on the welcome card.");
      const crake = game.actors.get("JOIUkQQOzivfYzLw");
      const bailiff = game.actors.get("dBdd72P6eR8klXV7");
      if (!crake || !bailiff) return ui.notifications.warn("Crake or the Bailiff has been deleted. Import the adventure again.");
      ui.combat.activate();
      if (this.starting || game.combat?.combatants.some(({ actor }) => actor === crake)) return;
      this.starting = true;
      const mob = party.length > 1 ? [{ actor: bailiff, count: party.length - 1 }] : [];
      await game.fortune.startFight([...party, crake, ...mob]).catch(() => null);
      this.starting = false;
  - key: argument
    name: Start the Argument
    img: systems/small-fortune/assets/icons/request.svg
    command: |-
      // The characters of the players who are here, or else all that players own.
      const owned = game.actors.filter(({ type, hasPlayerOwner }) => type === "character" && hasPlayerOwner);
      const here = owned.filter((each) => game.users.some(({ active, character }) => active && character === each));
      const party = here.length ? here : owned;
      if (!party.length) return ui.notifications.warn("Give the players their characters first, on the welcome card.");
      const sloe = { name: "Mr Sloe", dice: 4, quitsAt: "major", burn: { give: "defense", get: "attack" } };
      ui.combat.activate();
      if (this.starting || game.combat?.combatants.some(({ name }) => name === sloe.name)) return;
      this.starting = true;
      await game.fortune.startFight([...party, sloe], { contest: true }).catch(() => null);
      this.starting = false;
journal:
  - { key: story, _id: deadLetterStory0, name: The Dead Letter, markdown: packs/adventure/the-dead-letter.md }
  - key: packet
    name: "Handout: The Packet"
    pages:
      - name: The Packet
        text: |-
          <p><img src="systems/small-fortune/assets/adventure/packet.svg" alt="A stained envelope with a red seal. The ink has run."></p>
          <p>All that can be read of the address is: <em>Miss O. V… The G…t L… Port Tarry.</em></p>
  - key: letter
    name: "Handout: The Letter"
    pages:
      - name: The Letter
        text: |-
          <p><img src="systems/small-fortune/assets/adventure/letter.svg" alt="The letter, in a careful hand. Its words follow."></p>
          <p>Dear Orla, I have bought you a rock. It is the one that you are on. If you would care to have me on it too, show the lamp green some night, and I shall see it from the bridge. If not, I will not trouble you. I can wait a bit. Edmund.</p>
scenes:
  # In v13's shape, which v14 migrates. Everyone sees the whole map, with or without a token.
  - key: road
    name: The Road to the Gannet Light
    background: { src: &map systems/small-fortune/assets/adventure/road.svg }
    thumb: *map
    backgroundColor: "#16242e"
    width: 2400
    height: 1400
    padding: 0
    grid: { type: 0, size: 100 } # gridless
    tokenVision: false
    fog: { exploration: false }
