defaults: { type: trait, folder: Light-Hearted Fantasy, img: systems/small-fortune/assets/icons/trait.svg }
documents:
  - key: noble-born
    name: Noble Born
    system:
      description: |-
        <p><strong>Helps</strong> when a name can open the door.</p>
        <p><strong>Harms</strong> when you have to know what bread costs.</p>
  - key: bookish
    name: Bookish
    system:
      description: |-
        <p><strong>Helps</strong> when you have read all about this.</p>
        <p><strong>Harms</strong> when the horse has not.</p>
  - key: old-campaigner
    name: Old Campaigner
    system:
      description: |-
        <p><strong>Helps</strong> when you have seen this trick before.</p>
        <p><strong>Harms</strong> when there are a lot of stairs.</p>
  - key: cannot-resist-a-dare
    name: Cannot Resist a Dare
    system:
      description: |-
        <p><strong>Helps</strong> when the leap is absurd and people are watching.</p>
        <p><strong>Harms</strong> when an enemy has worked this out.</p>
  - key: cannot-tell-a-lie
    name: Cannot Tell a Lie
    system:
      description: |-
        <p><strong>Helps</strong> when your word has to be enough.</p>
        <p><strong>Harms</strong> when the sentry asks what is in the cart.</p>
  - key: superstitious
    name: Superstitious
    system:
      description: |-
        <p><strong>Helps</strong> when the old warnings turn out to be instructions.</p>
        <p><strong>Harms</strong> when the only way in is under a ladder.</p>
  - key: mentioned-in-a-prophecy
    name: Mentioned in a Prophecy
    system:
      description: |-
        <p><strong>Helps</strong> when people need a reason to follow you.</p>
        <p><strong>Harms</strong> when they have read to the end of it.</p>
  - key: slightly-enchanted
    name: Slightly Enchanted
    system:
      description: |-
        <p><strong>Helps</strong> when something magical takes you for one of its own.</p>
        <p><strong>Harms</strong> when there is a full moon, or a frog.</p>
