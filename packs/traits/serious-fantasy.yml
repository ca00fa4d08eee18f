defaults: { type: trait, folder: Serious Fantasy, img: systems/small-fortune/assets/icons/trait.svg }
documents:
  - key: oathbreaker
    name: Oathbreaker
    system:
      description: |-
        <p><strong>Helps</strong> when you deal with outlaws, or must do what honour forbids.</p>
        <p><strong>Harms</strong> when anyone is asked to take your word.</p>
  - key: last-of-the-line
    name: Last of the Line
    system:
      description: |-
        <p><strong>Helps</strong> when the old name still commands loyalty.</p>
        <p><strong>Harms</strong> when its enemies learn that you live.</p>
  - key: touched-by-the-otherworld
    name: Touched by the Otherworld
    system:
      description: |-
        <p><strong>Helps</strong> when spirits and omens must be understood.</p>
        <p><strong>Harms</strong> when you need the trust of ordinary people.</p>
  - key: raised-in-the-wild
    name: Raised in the Wild
    system:
      description: |-
        <p><strong>Helps</strong> when you are far from any road.</p>
        <p><strong>Harms</strong> when you stand in a court or a crowd.</p>
  - key: devout
    name: Devout
    system:
      description: |-
        <p><strong>Helps</strong> when faith is all that holds off fear.</p>
        <p><strong>Harms</strong> when your god forbids what is needed.</p>
  - key: battle-scarred
    name: Battle-Scarred
    system:
      description: |-
        <p><strong>Helps</strong> when you must endure, or be feared.</p>
        <p><strong>Harms</strong> when the cold gets into the old wounds.</p>
  - key: long-lived
    name: Long-Lived
    system:
      description: |-
        <p><strong>Helps</strong> when you were there when it happened.</p>
        <p><strong>Harms</strong> when haste matters, or a short life's grief.</p>
  - key: merciful
    name: Merciful
    system:
      description: |-
        <p><strong>Helps</strong> when a beaten enemy could become a friend.</p>
        <p><strong>Harms</strong> when the one whom you spared comes back.</p>
