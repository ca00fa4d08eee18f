// Every screen of the system, and how to reach it in the world of screen-world.js, in any language.
import { LONG } from "./screen-world.js";

// A step is a selector to click, or [selector, text] to type, or [function, argument] to run in the page.
export const act = (action, value) => `[data-action="${action}"]${value === undefined ? "" : `[value="${value}"]`}`;
export const sheet = (name) => [(who) => game.actors.getName(who).sheet.render({ force: true }), name];
const item = (...names) => [
  ([who, what]) => game.actors.getName(who).items.getName(what).sheet.render({ force: true }),
  names,
];
const tab = (name) => [(id) => ui[id].activate(), name];
export const table = [() => game.fortune.openTable()];
export const tool = (icon) => `.sf-table ${act("tool")}:has(.fa-${icon})`;
const open = (uuid) => [async (it) => (await fromUuid(it)).sheet.render({ force: true }), uuid];
const links = [() => game.journal.getName("Links").sheet.render({ force: true })];
const check = [() => new (game.settings.menus.get("small-fortune.check").type)().render()];
const tour = (id) => [(it) => game.tours.get(`small-fortune.${it}`).start(), id];
const fight = (system, ...fighters) => [
  async ([settings, cast]) => {
    const actors = await Actor.createDocuments(cast.map(([type, name]) => ({ type, name })));
    const combatants = actors.map(({ id }) => ({ actorId: id }));
    await (await Combat.create({ system: settings, combatants })).activate();
  },
  [system, fighters],
];
const mishaps = [
  async () => {
    const thugs = game.combat.combatants.filter(({ actor }) => actor.name === "Dockside Thug");
    await thugs[0].update({ hidden: true });
    await thugs[2].update({ defeated: true });
  },
];
const poison = [
  async () => {
    const victim = game.actors.getName("Brann");
    await game.fortune.afflict(victim, { ability: "wis", amount: 2, kind: "drain" });
    await game.fortune.afflict(victim, { ability: "con", amount: 9, kind: "damage" });
  },
];
/** As if the GM had just posted it. */
const request = [
  () =>
    Hooks.callAll(
      "createChatMessage",
      game.messages.find(({ type }) => type === "request"),
      {},
    ),
];
const clock = [() => game.fortune.addClock("The watch closes in", { segments: 6, shown: true })];
const fightView = [() => game.fortune.openFightView()];
const chronicle = [async () => (await game.fortune.recap()).parent.sheet.render({ force: true })];
const offerStuff = [
  () => {
    const giver = game.actors.getName("Mara Quill");
    return game.fortune.giveStuff(giver, "Father's Picks", game.actors.getName("Sir Aldous Crane"));
  },
];
const mob = [
  async () => {
    const party = ["Mara Quill", "Big Jory"].map((name) => game.actors.getName(name));
    await game.fortune.startFight([...party, { name: "Harbour guard", dice: 3, count: 6 }]);
    await game.fortune.addFightCondition("Behind crates", 1, party[0]);
  },
];
const contest = [
  () => game.fortune.startFight([game.actors.getName("Mara Quill"), { name: "Judge", dice: 4 }], { contest: true }),
];
const greatFortune = [
  () => {
    standIn.dice(6, 3, 3, 3, 6, 6, 2);
    return game.fortune.roll(game.actors.getName("Mara Quill"), { dialog: false, skill: "Knife" });
  },
];
/** The rarer parts of cards: named dice, Fortune +3 and −2, a hit to deal, a Goal's note, clocks, and a natural 20. */
const rareCards = [
  async () => {
    const { actors, fortune, messages } = game;
    const [roller, helper, knight] = ["Mara Quill", "Big Jory", "Brann"].map((name) => actors.getName(name));
    await ChatMessage.deleteDocuments(messages.map(({ id }) => id));
    const options = { dialog: false, skill: "Knife", note: "Cut the mooring", target: 4, helpers: helper };
    standIn.dice(6, 3, 3, 3, 3, 3, 6, 6, 2);
    const card = await fortune.roll(roller, { ...options, bonus: "1 High ground" });
    standIn.dice(5, 6, 6);
    await fortune.oppose(card, { dice: 3, name: "The lookout" }, { dialog: false });
    standIn.dice(1, 3, 3, 3, 1, 4);
    await fortune.improveFortune(await fortune.roll(roller, { dialog: false, skill: "Knife" }));
    await fortune.useItem(roller.itemTypes.goal[1], { note: "Found the ledger" });
    const asked = await fortune.requestRoll({ actors: [helper], target: 4 });
    await fortune.answerRequest(asked, helper, { dialog: false, feats: {} });
    const { randomUniform } = CONFIG.Dice;
    CONFIG.Dice.randomUniform = () => 0.01;
    await fortune.rollAttack(knight, "Longsword", { dc: 14 });
    CONFIG.Dice.randomUniform = randomUniform;
  },
];
/** One exchange, in which the player burns and has good Fortune. */
const duel = [
  async () => {
    const fighter = game.actors.getName("Big Jory");
    await game.fortune.startFight([fighter, { name: "Bosun", dice: 3 }]);
    standIn.dice(6, 3, 3, 2);
    await game.fortune.declare(fighter, { dice: 3, burn: { give: "defense", get: "attack" } });
    await game.fortune.resolveRound();
  },
];
const victory = [() => game.combat.combatants.getName("Bosun").update({ defeated: true })];
const fog = [() => game.fortune.setSceneCondition("Thick fog", -1)];
const mara = sheet("Mara Quill");
const brann = sheet("Brann");
const harrow = sheet("Captain Harrow");
const edit = act("switchMode");
const STAT_BLOCK =
  "Name: Ada\nTraits: Quick, Nosy\nSkills: Lockwork 4 (locks, traps), Law 1\nFeats: Feint 2\nWhat is this";

const holding = (selector) => `.application:has(${selector})`;
const SHEET = ".sf-sheet";
const DIALOG = ".sf-window";
const CAMPAIGN = "#small-fortune-campaign";

/** By seat, then by name: a selector for the screen, and the steps to it. */
const SCREENS = {
  player1: {
    character: [SHEET, mara],
    "character, editing": [SHEET, mara, edit],
    "character, unfolded": [
      SHEET,
      mara,
      act("toggle", "award"),
      ".sf-list.stuff li:last-child .sf-fold",
      ".sf-list.skill .sf-fold",
    ],
    "character, Goal unfolded": [SHEET, mara, ".sf-list.goal .sf-fold", [scrollToEnd]],
    "character, history": [SHEET, mara, act("toggle", "history")],
    "character, developing": [SHEET, mara, act("develop"), ".sf-advance .sf-fold"],
    "character, observed": [SHEET, sheet("Sir Aldous Crane")],
    "character, new": [SHEET, sheet("Newcomer")],
    "character, crowded": [SHEET, sheet(LONG), ".sf-box.marked"],
    "character, veteran": [SHEET, sheet("Veteran")],
    "character, advancing": [SHEET, sheet("Veteran"), act("develop"), ".sf-advance .sf-fold"],
    suggestions: [DIALOG, mara, edit, act("browseSuggestions")],
    "doubtful entry": [
      DIALOG,
      mara,
      edit,
      ['.connection [data-field="name"]', "Precinct 9"],
      `.connection ${act("addItem")}`,
    ],
    limited: [SHEET, harrow],
    ship: [SHEET, sheet("The Gannet")],
    "ship, editing": [SHEET, sheet("The Gannet"), edit],
    invoke: [DIALOG, mara, `.sf-list.connection ${act("useItem")}`],
    skill: [SHEET, item("Mara Quill", "Burglary")],
    feat: [SHEET, item("Mara Quill", "Vanish in a Crowd")],
    stuff: [SHEET, item("Mara Quill", "Pip the Ferret")],
    trait: [SHEET, item("Mara Quill", "Light-footed")],
    connection: [SHEET, item("Mara Quill", "The Lamplighters")],
    goal: [SHEET, item("Big Jory", "See a poem in print")],
    roll: [DIALOG, mara, `.sf-list.feat ${act("useItem")}`],
    "roll, crowded": [DIALOG, sheet(LONG), `.sf-list.skill ${act("useItem")}`],
    "roll, requested": [DIALOG, tab("chat"), `#chat .sf-contest ${act("answer")}`],
    "request prompt": [DIALOG, request],
    export: [DIALOG, mara, act("exportText")],
    confirm: [".dialog", mara, edit, act("deleteItem")],
    declare: [DIALOG, tab("combat"), `#combat ${act("choose")}`],
    d20: [SHEET, brann],
    "d20, editing": [SHEET, brann, edit],
    "d20, editing its lists": [SHEET, brann, edit, [scrollToEnd]],
    "d20, its lists": [SHEET, brann, [scrollToEnd]],
    attack: [SHEET, item("Brann", "Longsword")],
    "d20 skill": [SHEET, item("Brann", "Climb")],
    "d20 gear": [SHEET, item("Brann", "Rations")],
    "d20 roll": [DIALOG, brann, '[data-change="toggle"]', act("useItem")],
    "d20 rest": [DIALOG, brann, act("rest")],
    "d20 level": [DIALOG, brann, act("levelUp")],
    "d20 restore": [DIALOG, brann, act("restore")],
    "player aid": [".journal-sheet", open("Compendium.small-fortune.rules.JournalEntry.playerAidJournal")],
    "player's board": ["#combat", tab("combat")],
    "player's cards": ["#chat .chat-log", tab("chat"), "#chat .sf-card summary"],
    "player's tour": [".tour", tour("player")],
    "player's fight view": [holding(".sf-fight"), fightView],
    // This changes the world.
    "character, offering Stuff": [SHEET, offerStuff, mara],
  },
  gm: {
    "character, as GM": [SHEET, sheet("Sir Aldous Crane"), ".sf-box.marked", ".sf-list.stuff .sf-fold"],
    "advancing, as GM": [SHEET, sheet("Mara Quill"), act("develop"), ".sf-advance:nth-child(2) .sf-fold"],
    npc: [SHEET, harrow],
    "npc, editing": [SHEET, harrow, edit],
    "npc, empty": [SHEET, sheet("Nobody")],
    object: [SHEET, sheet("The Vault Door")],
    "d20, empty": [SHEET, sheet("Recruit")],
    "d20, construct": [SHEET, sheet("Clockwork Sentinel")],
    "d20, construct editing": [SHEET, sheet("Clockwork Sentinel"), edit],
    "d20 afflict": [DIALOG, brann, `[data-ability="con"] ${act("afflict")}`, ['[name="amount"]', "2d6"]],
    "d20 convert": [DIALOG, brann, edit, act("convert"), ['[name="pasted"]', "Str 18, Dex 13, Con —"]],
    table: [DIALOG, table, act("toggleHitLevels")],
    request: [holding(".sf-request-form"), table, tool("hand-point-right"), act("addOutcome")],
    session: ["#small-fortune-session", table, tool("play")],
    downtime: ["#small-fortune-downtime", table, tool("mug-hot")],
    import: ["#small-fortune-import", table, tool("file-import"), [".sf-import textarea", STAT_BLOCK]],
    "scene conditions": ["#small-fortune-scene-conditions", table, tool("smog")],
    "campaign, house rules": [CAMPAIGN, table, tool("sliders"), act("show", "rules")],
    "campaign, words": [CAMPAIGN, table, tool("sliders"), act("show", "words")],
    "campaign, lists": [CAMPAIGN, table, tool("sliders"), act("show", "lists")],
    "d20 request": [DIALOG, brann, act("request")],
    oppose: [DIALOG, tab("chat"), `#chat .sf-card-foot ${act("oppose")}`],
    links: [".journal-sheet", links],
    recipients: [DIALOG, links, ".sf-inline.damage"],
    "system check": [DIALOG, check],
    "declare, as GM": [DIALOG, tab("combat"), `#combat ${act("choose")}`],
    board: ["#combat", tab("combat")],
    "fight view": [holding(".sf-fight"), fightView],
    rehearsal: ["#small-fortune-rehearsal", tab("combat"), "#combat button:has(.fa-flask)"],
    "board, popped out": [
      "#combat-popout",
      [() => ui.combat.renderPopout()],
      "#combat-popout .sf-pair .sf-fold",
      `#combat-popout ${act("toggle", "setup")}`,
    ],
    cards: ["#chat .chat-log", tab("chat"), "#chat .sf-round summary"],
    tour: [".tour", tour("gm")],
    shell: ["body", tab("actors")],
    // These change the world.
    twist: [
      "#chat .chat-log > :last-child",
      tab("chat"),
      greatFortune,
      `#chat .chat-log > :last-child ${act("tellTwist")}`,
    ],
    clocks: [".sf-window:not(#small-fortune-table)", clock, table, tool("chart-pie")],
    "clock tray": [".sf-clock-tray", clock],
    "rare cards": ["#chat .chat-log", tab("chat"), rareCards, "#chat .sf-deal-hit summary", "#chat summary"],
    "scene conditions, set": ["#small-fortune-scene-conditions", fog, table, tool("smog")],
    "roll, with extras": [DIALOG, mara, `.sf-list.skill ${act("useItem")}`, ".sf-extras summary", [scrollToEnd]],
    "board, in the thick": ["#combat", tab("combat"), `#combat ${act("ready")}`, mishaps],
    "d20, dying": [SHEET, poison, brann],
    chronicle: [".journal-sheet", chronicle],
    "board, with a mob": ["#combat", tab("combat"), mob, "#combat .sf-mob .sf-fold"],
    "fight view, with a mob": [holding(".sf-fight"), fightView],
    "board, in a contest": ["#combat", tab("combat"), contest],
    "fight view, a duel": [holding(".sf-fight"), duel, fightView],
    "fight view, won": [holding(".sf-fight"), victory, fightView],
    "board, won": ["#combat", tab("combat")],
  },
  // A GM in a new world. The steps here may change it.
  newWorld: {
    "table, empty": [DIALOG, table],
    "session, empty": ["#small-fortune-session", table, tool("play")],
    "downtime, empty": ["#small-fortune-downtime", table, tool("mug-hot")],
    "import, empty": ["#small-fortune-import", table, tool("file-import")],
    "welcome, imported": ["#chat .sf-card", tab("chat"), "#chat .sf-welcome .primary", [clearWindows], tab("chat")],
    "fight view, no fight": [holding(".sf-fight"), fightView],
    "board, empty": ["#combat", tab("combat"), fight({})],
    "board, unpaired": ["#combat", tab("combat"), fight({}, ["character", LONG], ["npc", "Wolf"], ["npc", "Bear"])],
    "board, by initiative": [
      "#combat",
      tab("combat"),
      fight({ order: "initiative" }, ["d20", "Knight"], ["npc", "Wolf"]),
    ],
  },
};

const CROWDED_FOR_ALL = {
  "veteran of 40 items": [SHEET, sheet(LONG)],
  "board of 6 against 20": ["#combat", tab("combat")],
  "fight view of 6 against 20": [holding(".sf-fight"), fightView],
  "tray of 8 clocks": [".sf-clock-tray"],
  "crowded cards": ["#chat .chat-log", tab("chat")],
};

/** The same for the crowded world. */
const CROWDED = {
  player1: {
    ...CROWDED_FOR_ALL,
    "veteran, editing": [SHEET, sheet(LONG), edit],
    "veteran, developing": [SHEET, sheet(LONG), act("develop")],
    "veteran's roll": [DIALOG, sheet(LONG), `.sf-list.skill ${act("useItem")}`],
    "declare against many": [DIALOG, tab("combat"), `#combat ${act("choose")}`],
  },
  gm: {
    ...CROWDED_FOR_ALL,
    "table of 8": [DIALOG, table],
    "table of 8, its end": [DIALOG, table, [scrollToEnd]],
    "request of 8": [holding(".sf-request-form"), table, tool("hand-point-right")],
    "session of 8": ["#small-fortune-session", table, tool("play")],
    "downtime of 8": ["#small-fortune-downtime", table, tool("mug-hot")],
    "window of 8 clocks": [".sf-window:not(#small-fortune-table)", table, tool("chart-pie")],
    "rehearsal of 6 against 20": ["#small-fortune-rehearsal", tab("combat"), "#combat button:has(.fa-flask)"],
  },
};

export const SEATS = Object.keys(SCREENS);

const listed = (screens) => Object.entries(screens).map(([name, [at, ...steps]]) => ({ name, at, steps }));
export const screensOf = (seat) => listed(SCREENS[seat]);
export const crowdedScreensOf = (seat) => listed(CROWDED[seat]);

function scrollToEnd() {
  for (const part of document.querySelectorAll(".application .sf-scroll")) part.scrollTop = part.scrollHeight;
}

/** Closes all that is open, and puts every sheet back as it first was. */
export async function clearWindows() {
  foundry.nue.Tour.activeTour?.exit();
  for (const window of [...foundry.applications.instances.values()].filter(({ hasFrame }) => hasFrame)) {
    window.expanded?.clear();
    // Closing a sheet would add what is typed there.
    for (const field of window.element?.querySelectorAll("[data-autosave] input") ?? []) field.value = "";
    if ("editMode" in window) window.editMode = null;
    await window.close({ animate: false });
  }
}

/** Without the pointer, which is several times slower. Whether a control can be reached is tested apart. */
function press(control, text) {
  if (text === undefined) return control.click();
  control.value = text;
  return void control.dispatchEvent(new Event("input", { bubbles: true }));
}

export async function takeSteps(page, steps) {
  for (const step of steps) {
    const [what, given] = Array.isArray(step) ? step : [step];
    if (typeof what === "function")
      await page.evaluate(`Promise.resolve((${what})(${JSON.stringify(given)})).then(Boolean)`);
    else await page.locator(what).first().evaluate(press, given);
    await page.evaluate(() => standIn.settle());
  }
}

export async function visit(page, { at, steps }) {
  await page.evaluate(clearWindows);
  await page.evaluate(() => standIn.settle());
  await takeSteps(page, steps);
  // A passing notice would cover the screen.
  await page.evaluate(() => {
    for (const notice of document.querySelectorAll(".notification")) notice.remove();
  });
  await page.locator(at).waitFor();
}

export const SKINS = ["paper", "noir", "starship", "fantasy", "contrast"];

/** Changes what needs no reload: the skin if one is given, the themes, the intrusive base stylesheet and the size of the type. */
export const restyle = (page, look) =>
  page.evaluate(async ({ skin, theme = "light", sidebar = theme, intrusive = false, font = 16 }) => {
    if (skin) {
      document.body.className = document.body.className.replace(/sf-skin-\w+/, `sf-skin-${skin}`);
      // Laying the page out starts to fetch the skin's fonts.
      document.body.getBoundingClientRect();
      await document.fonts.ready;
    }
    standIn.setThemes({ applications: theme, interface: sidebar });
    document.getElementById("intrusive").media = intrusive ? "all" : "not all";
    document.documentElement.style.fontSize = `${font}px`;
    for (const window of foundry.applications.instances.values()) if (window.hasFrame) window.setPosition({});
  }, look);
