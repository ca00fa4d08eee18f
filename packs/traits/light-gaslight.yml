defaults: { type: trait, folder: Light-Hearted Gaslight, img: systems/small-fortune/assets/icons/trait.svg }
documents:
  - key: gutter-raised
    name: Gutter-Raised
    system:
      description: |-
        <p><strong>Helps</strong> when the streets are the map.</p>
        <p><strong>Harms</strong> when there is more than one fork.</p>
  - key: known-to-the-police
    name: Known to the Police
    system:
      description: |-
        <p><strong>Helps</strong> when criminals want a reference.</p>
        <p><strong>Harms</strong> when anything has gone missing within a mile.</p>
  - key: haunted
    name: Haunted
    system:
      description: |-
        <p><strong>Helps</strong> when the dead have a tip for you.</p>
        <p><strong>Harms</strong> when they offer it while you are talking to the living.</p>
  - key: forgettable-face
    name: Forgettable Face
    system:
      description: |-
        <p><strong>Helps</strong> when witnesses are asked to describe you.</p>
        <p><strong>Harms</strong> when you need the duchess to remember her promise.</p>
  - key: meticulous
    name: Meticulous
    system:
      description: |-
        <p><strong>Helps</strong> when one digit is wrong in nine hundred pages.</p>
        <p><strong>Harms</strong> when you have ten seconds.</p>
  - key: theatrical
    name: Theatrical
    system:
      description: |-
        <p><strong>Helps</strong> when all eyes must be on you.</p>
        <p><strong>Harms</strong> when they must not.</p>
  - key: frightfully-respectable
    name: Frightfully Respectable
    system:
      description: |-
        <p><strong>Helps</strong> when a constable wants to know what you are doing here.</p>
        <p><strong>Harms</strong> when the trail leads into a public house.</p>
  - key: ahead-of-the-times
    name: Ahead of the Times
    system:
      description: |-
        <p><strong>Helps</strong> when the answer is a new invention.</p>
        <p><strong>Harms</strong> when you explain it to a magistrate.</p>
