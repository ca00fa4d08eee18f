defaults: { type: trait, folder: Light-Hearted Modern, img: systems/small-fortune/assets/icons/trait.svg }
documents:
  - key: famous-once
    name: Famous Once
    system:
      description: |-
        <p><strong>Helps</strong> when you meet someone who still has the poster.</p>
        <p><strong>Harms</strong> when they shout your name across the station.</p>
  - key: by-the-book
    name: By the Book
    system:
      description: |-
        <p><strong>Helps</strong> when procedure is on your side.</p>
        <p><strong>Harms</strong> when the book has no page for this.</p>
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
  - key: light-sleeper
    name: Light Sleeper
    system:
      description: |-
        <p><strong>Helps</strong> when a floorboard creaks.</p>
        <p><strong>Harms</strong> when it is the fourth night at a noisy inn.</p>
  - key: suspicious
    name: Suspicious
    system:
      description: |-
        <p><strong>Helps</strong> when it really is a trap.</p>
        <p><strong>Harms</strong> when it really is a present.</p>
  - key: always-on-the-phone
    name: Always on the Phone
    system:
      description: |-
        <p><strong>Helps</strong> when somebody, somewhere, knows the answer.</p>
        <p><strong>Harms</strong> when it rings inside the wardrobe.</p>
  - key: between-jobs
    name: Between Jobs
    system:
      description: |-
        <p><strong>Helps</strong> when the plan needs someone who is free on a Tuesday.</p>
        <p><strong>Harms</strong> when anyone asks for references.</p>
