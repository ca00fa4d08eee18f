defaults: { type: trait, folder: Light-Hearted Science Fiction, img: systems/small-fortune/assets/icons/trait.svg }
documents:
  - key: far-from-home
    name: Far from Home
    system:
      description: |-
        <p><strong>Helps</strong> when an outsider's eye sees what locals have stopped noticing.</p>
        <p><strong>Harms</strong> when that gesture means something else here.</p>
  - key: raised-by-the-ship
    name: Raised by the Ship
    system:
      description: |-
        <p><strong>Helps</strong> when machines need understanding.</p>
        <p><strong>Harms</strong> when people do.</p>
  - key: half-machine
    name: Half Machine
    system:
      description: |-
        <p><strong>Helps</strong> when flesh would tire, choke or flinch.</p>
        <p><strong>Harms</strong> when there are magnets, scanners or small children.</p>
  - key: absurdly-young
    name: Absurdly Young
    system:
      description: |-
        <p><strong>Helps</strong> when they underestimate you.</p>
        <p><strong>Harms</strong> when they ask to speak to whoever is in charge.</p>
  - key: reckless
    name: Reckless
    system:
      description: |-
        <p><strong>Helps</strong> when hesitating would be fatal.</p>
        <p><strong>Harms</strong> when the job calls for tweezers.</p>
  - key: unflappable
    name: Unflappable
    system:
      description: |-
        <p><strong>Helps</strong> when the room is on fire.</p>
        <p><strong>Harms</strong> when you need to convince anyone that it is urgent.</p>
  - key: recently-defrosted
    name: Recently Defrosted
    system:
      description: |-
        <p><strong>Helps</strong> when the machinery is three centuries old.</p>
        <p><strong>Harms</strong> when you try to pay in cash.</p>
  - key: only-roughly-human
    name: Only Roughly Human
    system:
      description: |-
        <p><strong>Helps</strong> when the air, the heat or the gravity is wrong.</p>
        <p><strong>Harms</strong> when the seats, the food or the jokes are meant for humans.</p>
