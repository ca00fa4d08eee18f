defaults: { type: stuff, folder: Light-Hearted Fantasy, img: systems/small-fortune/assets/icons/stuff.svg }
documents:
  - key: heirloom-sword
    name: Heirloom Sword
    system:
      mode: wielded
      description: |-
        <p>Six ancestors carried it, and it has a way of letting you know how they would have done that.</p>
  - key: borrowed-grimoire
    name: Borrowed Grimoire
    system:
      mode: assisting
      description: |-
        <p>The spells are sound. The notes in the margin get shorter and more urgent toward the end.</p>
  - key: cloak-of-dusk
    name: Cloak of Dusk
    system:
      mode: wielded
      description: |-
        <p>It is always about seven in the evening under here.</p>
  - key: opinionated-warhorse
    name: Opinionated Warhorse
    system:
      mode: alone
      track: standard
      description: |-
        <p>Fights well without you, and suspects that it would fight better.</p>
  - key: map-that-updates-itself
    name: Map That Updates Itself
    system:
      mode: assisting
      description: |-
        <p>Accurate to the hour. Lately it has begun to mark where you will be buried, and keeps changing its mind.</p>
