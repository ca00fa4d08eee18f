defaults: { type: connection, folder: Serious Fantasy, img: systems/small-fortune/assets/icons/connection.svg }
documents:
  - key: liege-lady
    name: Liege Lady
    system:
      description: |-
        <p>Her seal opens every gate in the province. When she summons you, you go.</p>
  - key: the-border-wardens
    name: The Border Wardens
    system:
      description: |-
        <p>Know each ford and pass, and shelter their own. There are fewer every spring.</p>
  - key: keeper-of-the-archive
    name: Keeper of the Archive
    system:
      description: |-
        <p>Can find what was written before the burning, and decides what you are ready to read.</p>
  - key: the-elder-folk
    name: The Elder Folk
    system:
      description: |-
        <p>Remember what mortals have forgotten. Their help is a bargain, kept to the letter.</p>
  - key: sworn-brother
    name: Sworn Brother
    system:
      description: |-
        <p>Will come with forty spears and ask no questions. His feuds are yours.</p>
  - key: the-village-that-raised-you
    name: The Village That Raised You
    system:
      description: |-
        <p>Will hide you at any cost, and has no walls.</p>
