defaults: { type: feat, folder: Light-Hearted Science Fiction, img: systems/small-fortune/assets/icons/feat.svg }
documents:
  - key: reroute-the-power
    name: Reroute the Power
    system:
      description: |-
        <p>Everything is possible if you can do without something else. Name what goes dark.</p>
  - key: thread-the-needle
    name: Thread the Needle
    system:
      description: |-
        <p>The computer says that the ship will not fit. The computer is rounding.</p>
  - key: overclock
    name: Overclock
    system:
      description: |-
        <p>For three seconds everyone else is a statue. You will have the headache later.</p>
  - key: vacuum-born
    name: Vacuum-Born
    system:
      constant: true
      description: |-
        <p>Thin air, odd gravity and spinning horizons feel like home.</p>
  - key: empathic-bleed
    name: Empathic Bleed
    system:
      involuntary: true
      constant: true
      description: |-
        <p>You feel what those near you feel, always. Splendid at cards; awful in hospitals.</p>
  - key: logic-bomb
    name: Logic Bomb
    system:
      description: |-
        <p>You can put a question to a machine that it would rather shut down than answer.</p>
  - key: dead-reckoning
    name: Dead Reckoning
    system:
      description: |-
        <p>With every instrument out, you look through the window and point.</p>
