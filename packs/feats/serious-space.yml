defaults: { type: feat, folder: Serious Space, img: systems/small-fortune/assets/icons/feat.svg }
documents:
  - key: hard-burn
    name: Hard Burn
    system:
      description: |-
        <p>You stay conscious and accurate at an acceleration that blacks out the rest of the crew.</p>
  - key: hear-the-ship
    name: Hear the Ship
    system:
      description: |-
        <p>A change in the hum tells you what is failing before any alarm does.</p>
  - key: ninety-seconds
    name: Ninety Seconds
    system:
      description: |-
        <p>When the air is going, you work faster and make no mistakes.</p>
  - key: checklist-calm
    name: Checklist Calm
    system:
      constant: true
      description: |-
        <p>In an emergency your voice does not change, and those who hear it remember their training.</p>
  - key: firing-solution
    name: Firing Solution
    system:
      description: |-
        <p>You hold your shot until it cannot miss, whatever is coming at you meanwhile.</p>
  - key: cannibalise
    name: Cannibalise
    system:
      description: |-
        <p>You can make the part that you need. Name the system that you take it from.</p>
  - key: no-one-left-outside
    name: No One Left Outside
    system:
      involuntary: true
      description: |-
        <p>When a crewmate is adrift or trapped you go after them, whatever your orders.</p>
  - key: pattern-in-the-static
    name: Pattern in the Static
    system:
      description: |-
        <p>Given a night with the recordings, you find what everyone else dismissed.</p>
