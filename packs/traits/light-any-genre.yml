defaults: { type: trait, folder: "Light-Hearted, Any Genre", img: systems/small-fortune/assets/icons/trait.svg }
documents:
  - key: huge
    name: Huge
    system:
      description: |-
        <p><strong>Helps</strong> when something needs lifting, blocking or looming over.</p>
        <p><strong>Harms</strong> when the way out is a coal chute.</p>
  - key: small-and-quick
    name: Small and Quick
    system:
      description: |-
        <p><strong>Helps</strong> when the gap is closing.</p>
        <p><strong>Harms</strong> when it comes down to weight.</p>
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
  - key: soft-hearted
    name: Soft-Hearted
    system:
      description: |-
        <p><strong>Helps</strong> when someone frightened needs to trust you.</p>
        <p><strong>Harms</strong> when the prisoner starts crying.</p>
  - key: hot-tempered
    name: Hot-Tempered
    system:
      description: |-
        <p><strong>Helps</strong> when fury is the right tool.</p>
        <p><strong>Harms</strong> when somebody mentions your mother during the peace talks.</p>
  - key: always-hungry
    name: Always Hungry
    system:
      description: |-
        <p><strong>Helps</strong> when a kitchen, a market or a cook is the way in.</p>
        <p><strong>Harms</strong> when you are meant to be keeping watch beside a pie.</p>
  - key: eternal-optimist
    name: Eternal Optimist
    system:
      description: |-
        <p><strong>Helps</strong> when everyone else has given up.</p>
        <p><strong>Harms</strong> when the ice really is too thin.</p>
