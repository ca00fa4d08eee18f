defaults: { type: feat, folder: Light-Hearted Modern, img: systems/small-fortune/assets/icons/feat.svg }
documents:
  - key: handbrake-turn
    name: Handbrake Turn
    system:
      description: |-
        <p>The road you want is behind you and the gap is narrower than the car.</p>
  - key: percussive-maintenance
    name: Percussive Maintenance
    system:
      description: |-
        <p>You know just where to hit it. Good for one more minute of working machinery.</p>
  - key: clipboard-and-lanyard
    name: Clipboard and Lanyard
    system:
      description: |-
        <p>Walk briskly, sigh at the fire extinguishers, and doors are held open for you.</p>
  - key: i-left-a-back-door
    name: I Left a Back Door
    system:
      description: |-
        <p>You have been in this system before, and you tidied up almost everything.</p>
  - key: all-nighter
    name: All-Nighter
    system:
      description: |-
        <p>Given until morning and something hot to drink, you can do a week's work.</p>
  - key: short-cut
    name: Short Cut
    system:
      description: |-
        <p>Through the laundry, over the bins, out by the chapel. Use it in any race across a town.</p>
  - key: hair-trigger
    name: Hair Trigger
    system:
      involuntary: true
      description: |-
        <p>Startle you and you have already struck. Apologies are sometimes in order.</p>
