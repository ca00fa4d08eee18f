defaults: { type: feat, folder: Serious Fantasy, img: systems/small-fortune/assets/icons/feat.svg }
documents:
  - key: last-to-fall
    name: Last to Fall
    system:
      description: |-
        <p>When those beside you are down, you fight as though you were all of them.</p>
  - key: oath-bound
    name: Oath-Bound
    system:
      involuntary: true
      description: |-
        <p>When the thing that you swore to protect is threatened, you act before you can think.</p>
  - key: word-of-unmaking
    name: Word of Unmaking
    system:
      description: |-
        <p>One syllable that breaks a lock, a blade or a spell. It leaves blood in your mouth.</p>
  - key: the-land-remembers
    name: The Land Remembers
    system:
      description: |-
        <p>With your hand on the earth, you know what has passed over it.</p>
  - key: one-arrow
    name: One Arrow
    system:
      description: |-
        <p>Given time to breathe, you find the gap in any armour.</p>
  - key: call-them-back
    name: Call Them Back
    system:
      description: |-
        <p>You sit with the dying and give them a reason to stay.</p>
  - key: bearing-of-kings
    name: Bearing of Kings
    system:
      constant: true
      description: |-
        <p>Even in rags you are listened to.</p>
  - key: walk-in-shadow
    name: Walk in Shadow
    system:
      description: |-
        <p>Between one torch and the next, you are not there.</p>
