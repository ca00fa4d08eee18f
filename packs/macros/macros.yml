# A call to game.fortune that fails shows its reason itself, so these macros have nothing to add when they catch one.
- key: roll
  name: Roll for My Character
  folder: For Everyone
  img: systems/small-fortune/assets/icons/skill.svg
  command: |-
    // Opens the roll dialog for the selected token, or else for your own character.
    await game.fortune.roll(actor).catch(() => null);
- key: player-aid
  name: Show the Player Aid
  folder: For Everyone
  img: systems/small-fortune/assets/icons/goal.svg
  command: |-
    const aid = await fromUuid("Compendium.small-fortune.rules.JournalEntry.playerAidJournal");
    await aid.sheet.render({ force: true });
- key: open-table
  name: Open the GM's Table
  folder: For the GM
  img: systems/small-fortune/assets/icons/table.svg
  command: |-
    await game.fortune.openTable().catch(() => null);
- key: notice
  name: Does Anyone Notice?
  folder: For the GM
  img: systems/small-fortune/assets/icons/request.svg
  command: |-
    // Asks the whole party for a roll whose result only you will see.
    await game.fortune.requestRoll({ note: "Do you notice anything?", visibility: "blind" }).catch(() => null);
- key: secret-roll
  name: Three Dice Behind the Screen
  folder: For the GM
  img: systems/small-fortune/assets/icons/npc.svg
  command: |-
    // For someone who has no sheet. Change the 3 for anyone better or worse than ordinary.
    await game.fortune.rollDice(3, { visibility: "self" }).catch(() => null);
- key: fortune-idea
  name: An Idea for That Fortune
  folder: For the GM
  img: systems/small-fortune/assets/icons/fortuneGood.svg
  command: |-
    // Whispers you a prompt that fits the latest roll with Fortune.
    const rolls = game.messages.filter(({ type, isContentVisible }) => type === "roll" && isContentVisible);
    const fortune = rolls.map(({ system }) => system.result.fortune).findLast(Boolean);
    if (!fortune) return ui.notifications.info("No roll in the chat has had Fortune.");
    const tables = await game.packs.get("small-fortune.fortune").getDocuments();
    const table = tables.find(({ flags }) => flags["small-fortune"].fortune === Math.max(-3, Math.min(3, fortune)));
    const { results } = await table.roll();
    await ChatMessage.create({ flavor: table.name, content: results[0].description, whisper: [game.user.id] });
- key: applause
  name: Drama All Round
  folder: For the GM
  img: systems/small-fortune/assets/icons/drama.svg
  command: |-
    // 1 Drama to each character that a player owns.
    for (const each of game.actors.filter(({ type, hasPlayerOwner, isOwner }) => type === "character" && hasPlayerOwner && isOwner))
      await game.fortune.awardDrama(each, 1, "Well played").catch(() => null);
- key: start-session
  name: Start a Three-Hour Session
  folder: For the GM
  img: systems/small-fortune/assets/icons/session.svg
  command: |-
    // For the characters that players own or, until they own any, for all.
    const owned = game.actors.filter(({ type, hasPlayerOwner }) => type === "character" && hasPlayerOwner);
    await game.fortune.startSession({ hours: 3, actors: owned.length ? owned : undefined }).catch(() => null);
- key: breather
  name: Take a Breather
  folder: For the GM
  img: systems/small-fortune/assets/icons/downtime.svg
  command: |-
    // Downtime for the whole party, without Development Points.
    const owned = game.actors.filter(({ type, hasPlayerOwner }) => type === "character" && hasPlayerOwner);
    await game.fortune.downtime({ developmentPoints: 0, actors: owned.length ? owned : undefined }).catch(() => null);
