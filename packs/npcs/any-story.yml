defaults:
  type: npc
  folder: Any Story
  prototypeToken: { displayBars: 20, bar1: { attribute: drama }, bar2: { attribute: damage } }
documents:
  - key: guard
    name: Guard
    img: systems/small-fortune/assets/portraits/shield.svg
    system:
      concept: Four hours into an eight-hour watch
      dice: 3
      standingBurn: attack-defense
      quitsAt: 2
      description: <p>Leaning on something that is meant to be held.</p>
      gmNotes: <p>Would much rather shout for help than fight, and help is three rounds away.</p>
    items:
      - { from: skills/observation, system: { level: 2, specialties: [people with no business here] } }
  - key: duellist
    name: Masked Duellist
    img: systems/small-fortune/assets/portraits/mask.svg
    system:
      concept: Has been hoping that you would say that
      dice: 4
      standingBurn: defense-advantage
      quitsAt: 3
      usualSkill: fightsWithSkill0
      description: <p>Bows beautifully, without looking down.</p>
      gmNotes: <p>Works for position before drawing blood. Spares anyone who has been interesting, and turns up again.</p>
    items:
      - traits/theatrical
      - { from: skills/swordplay, _id: fightsWithSkill0, system: { level: 4, specialties: [duels, stairways] } }
      - { from: feats/riposte, system: { level: 2 } }
  - key: official
    name: Deputy Under-Registrar
    img: systems/small-fortune/assets/portraits/stamp.svg
    system:
      concept: The window closes at four
      dice: 2
      standingBurn: attack-advantage
      quitsAt: 2
      usualSkill: fightsWithSkill0
      description: <p>It is five to four.</p>
      gmNotes: <p>Run the encounter as a contest in the Combat tab. A Minor setback gets you the stamp.</p>
    items:
      - traits/meticulous
      - {
          from: skills/bureaucracy,
          _id: fightsWithSkill0,
          system: { level: 4, specialties: [delays, other departments] },
        }
      - { from: feats/withering-remark, system: { level: 2 } }
  - key: wolf
    name: Winter Wolf
    img: systems/small-fortune/assets/portraits/paw.svg
    system:
      concept: The one that you can see
      dice: 3
      standingBurn: defense-advantage
      quitsAt: 2
      description: <p>Thin, patient and in no doubt about which of you is limping.</p>
      gmNotes: <p>Use three, all on one victim. They want a meal and will not pay much for it.</p>
    items:
      - { from: skills/tracking, system: { level: 3, specialties: [snow] } }
  - key: barrow-king
    name: Barrow King
    img: systems/small-fortune/assets/portraits/crown.svg
    system:
      concept: Has not been told that the kingdom fell
      dice: 5
      standingBurn: defense-attack
      quitsAt: 4
      description: <p>Green bronze, brown bone, and a voice like a lid being moved.</p>
      gmNotes: <p>Never tires and never yields, but cannot refuse a petition made in the proper form.</p>
    items:
      - traits/noble-born
      - { from: feats/unshakeable, system: { level: 2 } }
  - key: drone
    name: Security Drone
    img: systems/small-fortune/assets/portraits/drone.svg
    system:
      concept: Thanks you for your cooperation
      dice: 4
      standingBurn: attack-advantage
      quitsAt: 3
      description: <p>A humming sphere with one eye and a soothing voice.</p>
      gmNotes: <p>Pins intruders down until staff arrive. The staff left eleven years ago.</p>
    items:
      - traits/by-the-book
      - { from: skills/sensors, system: { level: 3, specialties: [life signs] } }
  - key: dragon
    name: Old Dragon
    img: systems/small-fortune/assets/portraits/flame.svg
    system:
      concept: Knows to the spoon what it owns
      dice: 7
      standingBurn: advantage-attack
      quitsAt: 3
      description: <p>At first you take it for the far wall.</p>
      gmNotes: <p>A fair fight is a funeral. Let the party earn difficulty against it with flattery, a low roof or the loose scale.</p>
    items:
      - traits/huge
      - traits/curious
      - {
          from: feats/heave,
          name: Furnace Breath,
          system: { level: 3, description: <p>It draws breath for a whole round first. Tell them so.</p> },
        }
