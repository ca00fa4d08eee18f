defaults: { type: feat, folder: "Light-Hearted, Any Genre", img: systems/small-fortune/assets/icons/feat.svg }
documents:
  - key: second-wind
    name: Second Wind
    system:
      description: |-
        <p>You were finished a moment ago and everybody saw it. Use it on the first effort after a fall, a wound or a defeat.</p>
  - key: read-the-room
    name: Read the Room
    system:
      description: |-
        <p>One glance tells you who is in charge, who thinks they are, and who is about to run.</p>
  - key: vanish-in-a-crowd
    name: Vanish in a Crowd
    system:
      description: |-
        <p>A borrowed hat, a change of gait, and they are following somebody's uncle.</p>
  - key: heave
    name: Heave
    system:
      description: |-
        <p>For doors, carts and fallen beams, when there is no time to fetch a lever.</p>
  - key: not-on-my-watch
    name: Not on My Watch
    system:
      description: |-
        <p>Lifts any roll made to get between a friend and what is coming for them.</p>
  - key: honest-face
    name: Honest Face
    system:
      description: |-
        <p>People would feel bad about doubting you. It helps just as much when you are telling the truth.</p>
  - key: red-mist
    name: Red Mist
    system:
      involuntary: true
      description: |-
        <p>When a friend is hurt you hit as hard as you can, even if the plan was to take someone alive.</p>
  - key: unshakeable
    name: Unshakeable
    system:
      constant: true
      description: |-
        <p>Threats, horrors and bad news all get the same slow nod.</p>
  - key: i-packed-one
    name: I Packed One
    system:
      description: |-
        <p>String, chalk, a spare left boot. Use it when a small, dull object would make all the difference.</p>
  - key: cats-landing
    name: Cat's Landing
    system:
      description: |-
        <p>You cannot promise not to fall, only to look as though you meant it.</p>
