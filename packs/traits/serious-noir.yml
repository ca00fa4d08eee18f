defaults: { type: trait, folder: Serious Noir, img: systems/small-fortune/assets/icons/trait.svg }
documents:
  - key: ex-cop
    name: Ex-Cop
    system:
      description: |-
        <p><strong>Helps</strong> when you need to know how the department thinks.</p>
        <p><strong>Harms</strong> when you meet anyone who remembers why you left.</p>
  - key: did-time
    name: Did Time
    system:
      description: |-
        <p><strong>Helps</strong> when criminals must trust you.</p>
        <p><strong>Harms</strong> when the police need a suspect.</p>
  - key: cannot-be-bought
    name: Cannot Be Bought
    system:
      description: |-
        <p><strong>Helps</strong> when your word is all that you can offer.</p>
        <p><strong>Harms</strong> when taking the money would keep everyone safe.</p>
  - key: hard-drinker
    name: Hard Drinker
    system:
      description: |-
        <p><strong>Helps</strong> when the talk is in a bar at three in the morning.</p>
        <p><strong>Harms</strong> when you need a steady hand or a clear memory.</p>
  - key: back-from-the-war
    name: Back from the War
    system:
      description: |-
        <p><strong>Helps</strong> when the shooting starts.</p>
        <p><strong>Harms</strong> when a noise or a face takes you back there.</p>
  - key: soft-for-a-sad-story
    name: Soft for a Sad Story
    system:
      description: |-
        <p><strong>Helps</strong> when someone frightened must confide in you.</p>
        <p><strong>Harms</strong> when the story is a lie.</p>
  - key: expects-the-worst
    name: Expects the Worst
    system:
      description: |-
        <p><strong>Helps</strong> when it is a set-up.</p>
        <p><strong>Harms</strong> when the offer was sincere.</p>
  - key: from-the-right-family
    name: From the Right Family
    system:
      description: |-
        <p><strong>Helps</strong> when you call at the big houses on the hill.</p>
        <p><strong>Harms</strong> when the scandal would reach your own.</p>
