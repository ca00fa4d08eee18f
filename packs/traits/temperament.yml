defaults: { type: trait, folder: Temperament, img: systems/small-fortune/assets/icons/trait.svg }
documents:
  - key: stubborn
    name: Stubborn
    system:
      description: |-
        <p><strong>Helps</strong> in holding out under pressure.</p>
        <p><strong>Harms</strong> when the sensible thing is to back down.</p>
  - key: curious
    name: Curious
    system:
      description: |-
        <p><strong>Helps</strong> when there is something behind the panel.</p>
        <p><strong>Harms</strong> when the panel says DO NOT OPEN.</p>
  - key: cannot-resist-a-dare
    name: Cannot Resist a Dare
    system:
      description: |-
        <p><strong>Helps</strong> when the leap is absurd and people are watching.</p>
        <p><strong>Harms</strong> when an enemy has worked this out.</p>
  - key: soft-hearted
    name: Soft-Hearted
    system:
      description: |-
        <p><strong>Helps</strong> when someone frightened needs to trust you.</p>
        <p><strong>Harms</strong> when the prisoner starts crying.</p>
  - key: suspicious
    name: Suspicious
    system:
      description: |-
        <p><strong>Helps</strong> when it really is a trap.</p>
        <p><strong>Harms</strong> when it really is a present.</p>
  - key: reckless
    name: Reckless
    system:
      description: |-
        <p><strong>Helps</strong> when hesitating would be fatal.</p>
        <p><strong>Harms</strong> when the job calls for tweezers.</p>
  - key: meticulous
    name: Meticulous
    system:
      description: |-
        <p><strong>Helps</strong> when one digit is wrong in nine hundred pages.</p>
        <p><strong>Harms</strong> when you have ten seconds.</p>
  - key: hot-tempered
    name: Hot-Tempered
    system:
      description: |-
        <p><strong>Helps</strong> when fury is the right tool.</p>
        <p><strong>Harms</strong> when somebody mentions your mother during the peace talks.</p>
  - key: cannot-tell-a-lie
    name: Cannot Tell a Lie
    system:
      description: |-
        <p><strong>Helps</strong> when your word has to be enough.</p>
        <p><strong>Harms</strong> when the sentry asks what is in the cart.</p>
  - key: theatrical
    name: Theatrical
    system:
      description: |-
        <p><strong>Helps</strong> when all eyes must be on you.</p>
        <p><strong>Harms</strong> when they must not.</p>
  - key: unflappable
    name: Unflappable
    system:
      description: |-
        <p><strong>Helps</strong> when the room is on fire.</p>
        <p><strong>Harms</strong> when you need to convince anyone that it is urgent.</p>
  - key: superstitious
    name: Superstitious
    system:
      description: |-
        <p><strong>Helps</strong> when the old warnings turn out to be instructions.</p>
        <p><strong>Harms</strong> when the only way in is under a ladder.</p>
