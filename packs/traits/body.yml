defaults: { type: trait, folder: Body, img: systems/small-fortune/assets/icons/trait.svg }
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
  - key: old-campaigner
    name: Old Campaigner
    system:
      description: |-
        <p><strong>Helps</strong> when you have seen this trick before.</p>
        <p><strong>Harms</strong> when there are a lot of stairs.</p>
  - key: forgettable-face
    name: Forgettable Face
    system:
      description: |-
        <p><strong>Helps</strong> when witnesses are asked to describe you.</p>
        <p><strong>Harms</strong> when you need the duchess to remember her promise.</p>
  - key: striking-looks
    name: Striking Looks
    system:
      description: |-
        <p><strong>Helps</strong> when first impressions count.</p>
        <p><strong>Harms</strong> when you are tailing someone.</p>
  - key: night-owl
    name: Night Owl
    system:
      description: |-
        <p><strong>Helps</strong> when it is three in the morning.</p>
        <p><strong>Harms</strong> when it is nine.</p>
  - key: half-machine
    name: Half Machine
    system:
      description: |-
        <p><strong>Helps</strong> when flesh would tire, choke or flinch.</p>
        <p><strong>Harms</strong> when there are magnets, scanners or small children.</p>
  - key: light-sleeper
    name: Light Sleeper
    system:
      description: |-
        <p><strong>Helps</strong> when a floorboard creaks.</p>
        <p><strong>Harms</strong> when it is the fourth night at a noisy inn.</p>
  - key: absurdly-young
    name: Absurdly Young
    system:
      description: |-
        <p><strong>Helps</strong> when they underestimate you.</p>
        <p><strong>Harms</strong> when they ask to speak to whoever is in charge.</p>
