defaults: { type: skill, folder: Light-Hearted Fantasy, img: systems/small-fortune/assets/icons/skill.svg }
documents:
  - key: swordplay
    name: Swordplay
    system:
      description: |-
        <p>A conversation in which the last word matters a great deal.</p>
        <p><em>Specialties to try:</em> duels, disarming, sword and shield, stairways.</p>
  - key: archery
    name: Archery
    system:
      description: |-
        <p>Settling things from the far side of the field. Wind, dusk and friends in the way all add difficulty.</p>
        <p><em>Specialties to try:</em> longbow, hunting, trick shots, from the saddle.</p>
  - key: riding
    name: Riding
    system:
      description: |-
        <p>Staying on, at speed, while doing something else.</p>
        <p><em>Specialties to try:</em> pursuit, jousting, rough country, things with wings.</p>
  - key: sorcery
    name: Sorcery
    system:
      description: |-
        <p>Asking the world to make an exception. Agree with the GM what your school can do; bad Fortune is the world's reply.</p>
        <p><em>Specialties to try:</em> fire, illusion, wards, weather.</p>
  - key: alchemy
    name: Alchemy
    system:
      description: |-
        <p>Gold remains elusive, but the failures melt locks, cure warts and explode.</p>
        <p><em>Specialties to try:</em> acids, elixirs, smokes, naming a substance.</p>
  - key: herb-lore
    name: Herb Lore
    system:
      description: |-
        <p>Which leaf, how much, and why the dose is the whole of the art.</p>
        <p><em>Specialties to try:</em> salves, sleeping draughts, fungi, antidotes.</p>
  - key: tracking
    name: Tracking
    system:
      description: |-
        <p>Reading yesterday off the ground: how many, how fast, and which one was being carried.</p>
        <p><em>Specialties to try:</em> beasts, riders, snow, false trails.</p>
  - key: smithing
    name: Smithing
    system:
      description: |-
        <p>You can make it, mend it, or tell from the ring of it who did.</p>
        <p><em>Specialties to try:</em> blades, armour, chains, old makers' marks.</p>
  - key: heraldry
    name: Heraldry
    system:
      description: |-
        <p>Who that is, whom they married, and which of them must not be seated together.</p>
        <p><em>Specialties to try:</em> banners, successions, feuds, impostors.</p>
  - key: monster-lore
    name: Monster Lore
    system:
      description: |-
        <p>Half of what the ballads say is wrong. You know which half.</p>
        <p><em>Specialties to try:</em> dragons, the undead, fair folk, lairs.</p>
  - key: theology
    name: Theology
    system:
      description: |-
        <p>What the gods have promised, in writing, and the proper form for reminding them.</p>
        <p><em>Specialties to try:</em> rites, relics, heresies, exorcism.</p>
  - key: sailing
    name: Sailing
    system:
      description: |-
        <p>Going where you want by means of a wind that wants otherwise.</p>
        <p><em>Specialties to try:</em> storms, shoals, boarding, small boats.</p>
