defaults: { type: feat, folder: Serious Noir, img: systems/small-fortune/assets/icons/feat.svg }
documents:
  - key: take-a-beating
    name: Take a Beating
    system:
      description: |-
        <p>They get tired before you do. Use it to stay on your feet, or to stay silent.</p>
  - key: the-detail-that-is-wrong
    name: The Detail That Is Wrong
    system:
      involuntary: true
      description: |-
        <p>One thing in the story does not fit, and you cannot leave it alone.</p>
  - key: dead-eyes
    name: Dead Eyes
    system:
      constant: true
      description: |-
        <p>Nobody can tell what you are holding, or what you would do.</p>
  - key: let-the-silence-work
    name: Let the Silence Work
    system:
      description: |-
        <p>You say nothing until they have to fill it.</p>
  - key: know-the-price
    name: Know the Price
    system:
      description: |-
        <p>A minute's talk tells you what someone wants badly enough to betray a friend for.</p>
  - key: shoot-first
    name: Shoot First
    system:
      description: |-
        <p>You saw the shoulder move. Use it when the other person has decided and not yet drawn.</p>
  - key: back-way-out
    name: Back Way Out
    system:
      description: |-
        <p>You never sit down in a room without knowing how to leave it.</p>
  - key: never-forget-a-face
    name: Never Forget a Face
    system:
      description: |-
        <p>It was years ago, under another name, but you have seen them before.</p>
