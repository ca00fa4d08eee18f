defaults: { type: feat, folder: Light-Hearted Fantasy, img: systems/small-fortune/assets/icons/feat.svg }
documents:
  - key: riposte
    name: Riposte
    system:
      description: |-
        <p>Their best attack is your best opening. Use it against someone who has just come at you.</p>
  - key: split-the-arrow
    name: Split the Arrow
    system:
      description: |-
        <p>For the shot that nobody sensible would bet on: the rope, the keyhole, the one loose scale.</p>
  - key: hold-the-gate
    name: Hold the Gate
    system:
      description: |-
        <p>In a doorway, on a bridge or at the top of a stair, their numbers stop mattering.</p>
  - key: true-name
    name: True Name
    system:
      description: |-
        <p>You know what the thing was called before it was a monster, and it has to listen.</p>
  - key: beast-speech
    name: Beast Speech
    system:
      description: |-
        <p>Animals will tell you what they saw, in terms of whether it could be eaten.</p>
  - key: wild-magic
    name: Wild Magic
    system:
      involuntary: true
      description: |-
        <p>Your spells come out larger than ordered. This includes the discreet ones.</p>
  - key: trolls-blood
    name: Troll's Blood
    system:
      constant: true
      description: |-
        <p>Poison, frost and plague find you hard going. So do barbers.</p>
  - key: healing-hands
    name: Healing Hands
    system:
      description: |-
        <p>Warmth, a little light, and the bleeding thinks better of it. Lifts a roll to treat the hurt.</p>
