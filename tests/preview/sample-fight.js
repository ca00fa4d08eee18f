// A fight that is ready to play: three of the sample party against Captain Harrow and three thugs.
const PARTY = { "Mara Quill": "Knife", "Sir Aldous Crane": "Sword", "Doctor Ines Vale": "Pistol" };

export async function seedFight(gm) {
  const { actors, scenes, fortune } = gm.game;
  const [thug, captain] = ["Dockside Thug", "Captain Harrow"].map((name) => actors.getName(name));
  await thug.update({ system: { quitsAt: 2 } });
  const usualSkill = captain.items.getName("Sabre").id;
  await captain.update({ system: { usualSkill, standingBurn: "defense-attack", quitsAt: 3 } });

  const scene = scenes.contents[0] ?? (await gm.window.Scene.create({ name: "The Night Wharf", active: true }));
  const cast = [...Object.keys(PARTY).map((name) => actors.getName(name)), thug, captain, thug, thug];
  const placed = await Promise.all(
    cast.map(async (actor) => (await actor.getTokenDocument({ texture: { src: actor.img } })).toObject()),
  );
  const tokens = await scene.createEmbeddedDocuments("Token", placed);

  const combat = await gm.window.Combat.create({ active: true });
  const [mara, aldous, ines, first, harrow, second, third] = await combat.createEmbeddedDocuments(
    "Combatant",
    tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId: scene.id, actorId })),
  );
  await combat.startCombat();
  const pairs = [
    [mara, first],
    [mara, second],
    [aldous, harrow],
    [ines, third],
  ];
  for (const [fighter, foe] of pairs) {
    await fortune.engage(fighter, foe);
    // As if they had fought a round already, so that Ready is one click.
    const choice = { skill: fighter.actor.items.getName(PARTY[fighter.name]).id };
    await fighter.update({ system: { stances: { [foe.id]: { bout: 0, choice } } } });
  }
  await fortune.setAdvantage(mara, first, 1);
  await fortune.setAdvantage(harrow, aldous, 1);
  return combat;
}
