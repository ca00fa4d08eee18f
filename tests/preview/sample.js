// The preview's sample world: a party with a character for each player, and someone for them to meet.
const OWNER = 3;

const portrait = (name) => `systems/small-fortune/assets/portraits/${name}.svg`;
const trait = (name) => ({ type: "trait", name });
const goal = (name) => ({ type: "goal", name });
const skill = (name, level, ...specialties) => ({ type: "skill", name, system: { level, specialties } });
const levelled = (type) => (name, level, more) => ({ type, name, system: { level, ...more } });
const [feat, stuff, connection] = ["feat", "stuff", "connection"].map(levelled);

const PARTY = [
  {
    name: "Mara Quill",
    img: portrait("key"),
    concept: "A burglar who only steals things back",
    description: "<p>Raised above a locksmith's shop, and never once given the key.</p>",
    items: [
      ...["Light-footed", "Cannot resist a dare", "Known to the Watch"].map(trait),
      skill("Burglary", 4, "locks", "rooftops"),
      skill("Knife", 2, "close quarters"),
      skill("Fast Talk", 2, "guards"),
      skill("Appraisal", 1),
      skill("Streetwise", 1),
      feat("Vanish in a Crowd", 2, { description: "<p>One turn of the head, and she was <em>never there</em>.</p>" }),
      feat("Cat's Landing", 2),
      feat("Read the Room", 1),
      stuff("Father's Picks", 2),
      stuff("Pip the Ferret", 1, { mode: "assisting", track: "standard" }),
      connection("Old Tobin, fence", 2),
      connection("The Lamplighters", 1),
      ...["Buy back the family shop", "Learn who sold her out"].map(goal),
    ],
  },
  {
    name: "Sir Aldous Crane",
    img: portrait("rapiers"),
    concept: "A duellist with more honour than income",
    description: "<p>Eleven duels, nine apologies and one good coat.</p>",
    items: [
      ...["Gallant", "Proud to a fault", "Old war wound"].map(trait),
      skill("Sword", 4, "duels", "disarming"),
      skill("Etiquette", 2, "challenges"),
      skill("Riding", 2, "pursuit"),
      skill("Tactics", 1),
      skill("Cards", 1),
      feat("Riposte", 3),
      feat("Commanding Voice", 1),
      feat("Stand Fast", 1, { constant: true }),
      stuff("Heirloom Rapier", 2),
      stuff("Biscuit the Mare", 1, { mode: "alone" }),
      connection("The Old Regiment", 2),
      connection("Aunt Honoria", 1),
      ...["Clear the family's debts", "Meet the Viscount at dawn"].map(goal),
    ],
  },
  {
    name: "Doctor Ines Vale",
    img: portrait("flask"),
    concept: "Struck off, but seldom wrong",
    description: "<p>She was right about the patient, and rude about the surgeon.</p>",
    items: [
      ...["Steady hands", "Blunt", "Insatiably curious"].map(trait),
      skill("Medicine", 3, "poisons"),
      skill("Chemistry", 3, "explosives"),
      skill("Pistol", 2, "aimed shots"),
      skill("Law", 1),
      skill("Languages", 1),
      feat("Flash of Insight", 2),
      feat("Field Surgery", 2),
      feat("Iron Stomach", 1),
      stuff("Black Bag", 3, { mode: "assisting" }),
      connection("The Night Porter", 1),
      connection("Grateful Patients", 2),
      ...["Win back her licence", "Name the fever in the docks"].map(goal),
    ],
  },
  {
    name: "Big Jory",
    img: portrait("anchor"),
    concept: "A docker who would rather be a poet",
    description: "<p>Can lift a piano, and has been looking for a rhyme for it since spring.</p>",
    items: [
      ...["Huge", "Soft-hearted", "Slow to speak"].map(trait),
      skill("Brawling", 3, "throws"),
      skill("Hauling", 3, "doors"),
      skill("Boats", 2, "barges"),
      skill("Verse", 1),
      skill("Cooking", 1),
      feat("Red Mist", 2, { involuntary: true }),
      feat("Heave", 2),
      feat("Loom", 1),
      stuff("Boathook", 1),
      stuff("The Patient Margaret, a barge", 2, { track: "standard" }),
      connection("The Dockers' Union", 3),
      ...["See a poem in print", "Keep his brother out of gaol"].map(goal),
    ],
  },
  {
    name: "Sister Wick",
    img: portrait("bell"),
    concept: "A lapsed nun who hears the bells talk",
    description: "<p>She left the convent at midnight, on the advice of the tenor bell.</p>",
    items: [
      ...["Serene", "Cannot tell a lie", "Sleepless"].map(trait),
      skill("Lore", 4, "saints", "hauntings"),
      skill("Persuasion", 2, "comfort"),
      skill("Staff", 2, "warding off"),
      skill("Herbs", 1),
      skill("Climbing", 1),
      feat("Premonition", 3),
      feat("Unshakeable", 1, { constant: true }),
      feat("A Quiet Word", 1),
      stuff("Cracked Handbell", 3),
      connection("The Bellringers", 2),
      connection("Mother Superior", 1),
      ...["Find the thirteenth bell", "Be forgiven"].map(goal),
    ],
  },
];

const OTHERS = [
  { type: "npc", name: "Dockside Thug", img: portrait("cudgel"), system: { dice: 3, concept: "Paid by the bruise" } },
  {
    type: "npc",
    name: "Captain Harrow",
    img: portrait("shield"),
    ownership: { default: 1 },
    system: {
      dice: 4,
      concept: "Commander of the Night Watch",
      description: "<p>Tall, tired and never off duty.</p>",
      gmNotes: "<p>In the Viscount's pay, and ashamed of it.</p>",
    },
    items: [
      trait("Relentless"),
      skill("Sabre", 3, "arrests"),
      skill("Questioning", 2, "lies"),
      feat("Cut Them Off", 2),
    ],
  },
  { type: "object", name: "The Vault Door", system: { description: "<p>Oak, iron and spite.</p>" } },
];

const opening = { seq: 0, reason: "opening", drama: 24, allowance: 24, whisper: [] };
const inOrder = (items = []) => items.map((item, index) => ({ ...item, sort: (index + 1) * 1000 }));

export async function seed(gm) {
  const players = gm.game.users.filter((user) => !user.isGM);
  for (const [index, { name, img, items, ...system }] of PARTY.entries()) {
    const actor = await gm.Actor.create({
      type: "character",
      name,
      img,
      ownership: { default: 2, [players[index].id]: OWNER },
      system: { ...system, ledger: { opening, creation: { seq: 1, reason: "creation", whisper: [] } } },
      items: inOrder(items),
    });
    await players[index].update({ character: actor.id });
  }
  for (const other of OTHERS) await gm.Actor.create({ ...other, items: inOrder(other.items) });
}
