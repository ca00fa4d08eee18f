defaults:
  type: npc
  folder: The Dead Letter
  prototypeToken: { displayBars: 20, bar1: { attribute: drama }, bar2: { attribute: damage } }
documents:
  - key: sayle
    name: Sergeant Edmund Sayle
    img: systems/small-fortune/assets/portraits/gate.svg
    system:
      concept: Keeper of the toll bridge, which he has never crossed
      dice: 3
      standingBurn: attack-defense
      quitsAt: 1
      description: <p>A straight-backed old man with a lantern. His chair faces the sea.</p>
      gmNotes: <p>He wrote the letter, got no answer, and took that for one. Refuses politely and by the numbered paragraph.</p>
    items:
      - traits/by-the-book
      - { from: skills/bureaucracy, system: { level: 2, specialties: [tolls] } }
  - key: bailiff
    name: Bailiff
    img: systems/small-fortune/assets/portraits/cudgel.svg
    system:
      concept: Paid until dawn, and not very much
      dice: 3
      standingBurn: defense-attack
      quitsAt: 2
      description: <p>Bowler hat, wet feet, regulation stick.</p>
      gmNotes: <p>Has been told that you are burglars. Goes home as soon as it really hurts.</p>
  - key: crake
    name: Mr Lucian Crake
    img: systems/small-fortune/assets/portraits/top-hat.svg
    system:
      concept: Land agent; sees a hotel wherever he looks
      dice: 3
      standingBurn: defense-attack
      quitsAt: 2
      usualSkill: fightsWithSkill0
      description: <p>Dry, in all weathers. Carries a cane that rattles.</p>
      gmNotes: <p>Knows that a deed once existed. Offers money first, and is honestly puzzled when it fails.</p>
    items:
      - traits/suspicious
      - { from: skills/swordplay, _id: fightsWithSkill0, system: { level: 2, specialties: [sword cane] } }
      - { from: skills/law, system: { level: 3, specialties: [property] } }
  - key: orla
    name: Orla Venn
    img: systems/small-fortune/assets/portraits/lighthouse.svg
    system:
      concept: Has kept the Gannet Light for forty years
      dice: 3
      standingBurn: attack-defense
      quitsAt: 2
      description: <p>Oilskins, spectacles on a string, and a packed trunk that she is sitting on.</p>
      gmNotes: <p>Believes that Edmund went off her without a word. Has never once pointed the telescope at the bridge, and knows just where not to point it.</p>
    items:
      - traits/stubborn
      - { from: skills/sailing, system: { level: 3, specialties: [shoals] } }
  - key: goose
    name: The Commodore
    img: systems/small-fortune/assets/portraits/goose.svg
    system:
      concept: A goose
      dice: 4
      standingBurn: defense-attack
      quitsAt: 1
      description: <p>Holds the lighthouse steps against all comers. Has a particular feeling about postmen.</p>
      gmNotes: <p>Can be bought with cake. Has never yet broken anyone's arm, and resents the swans who get the credit.</p>
    items:
      - traits/hot-tempered
