defaults: { type: trait, folder: Background, img: systems/small-fortune/assets/icons/trait.svg }
documents:
  - key: noble-born
    name: Noble Born
    system:
      description: |-
        <p><strong>Helps</strong> when a name can open the door.</p>
        <p><strong>Harms</strong> when you have to know what bread costs.</p>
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
  - key: famous-once
    name: Famous Once
    system:
      description: |-
        <p><strong>Helps</strong> when you meet someone who still has the poster.</p>
        <p><strong>Harms</strong> when they shout your name across the station.</p>
  - key: far-from-home
    name: Far from Home
    system:
      description: |-
        <p><strong>Helps</strong> when an outsider's eye sees what locals have stopped noticing.</p>
        <p><strong>Harms</strong> when that gesture means something else here.</p>
  - key: by-the-book
    name: By the Book
    system:
      description: |-
        <p><strong>Helps</strong> when procedure is on your side.</p>
        <p><strong>Harms</strong> when the book has no page for this.</p>
  - key: haunted
    name: Haunted
    system:
      description: |-
        <p><strong>Helps</strong> when the dead have a tip for you.</p>
        <p><strong>Harms</strong> when they offer it while you are talking to the living.</p>
  - key: bookish
    name: Bookish
    system:
      description: |-
        <p><strong>Helps</strong> when you have read all about this.</p>
        <p><strong>Harms</strong> when the horse has not.</p>
  - key: raised-by-the-ship
    name: Raised by the Ship
    system:
      description: |-
        <p><strong>Helps</strong> when machines need understanding.</p>
        <p><strong>Harms</strong> when people do.</p>
