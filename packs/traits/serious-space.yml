defaults: { type: trait, folder: Serious Space, img: systems/small-fortune/assets/icons/trait.svg }
documents:
  - key: born-in-low-gravity
    name: Born in Low Gravity
    system:
      description: |-
        <p><strong>Helps</strong> when you move or work in free fall.</p>
        <p><strong>Harms</strong> when you must stand, run or fight on a planet.</p>
  - key: navy-trained
    name: Navy Trained
    system:
      description: |-
        <p><strong>Helps</strong> when drill and the chain of command are what is needed.</p>
        <p><strong>Harms</strong> when the order is wrong, or there is nobody to give one.</p>
  - key: sole-survivor
    name: Sole Survivor
    system:
      description: |-
        <p><strong>Helps</strong> when you recognise a disaster as it begins.</p>
        <p><strong>Harms</strong> when you have to leave someone behind.</p>
  - key: out-of-your-time
    name: Out of Your Time
    system:
      description: |-
        <p><strong>Helps</strong> when old ships and old events matter.</p>
        <p><strong>Harms</strong> when you count on a world that aged while you travelled.</p>
  - key: company-property
    name: Company Property
    system:
      description: |-
        <p><strong>Helps</strong> when your contract opens a door.</p>
        <p><strong>Harms</strong> when its owners call it in.</p>
  - key: counts-everything
    name: Counts Everything
    system:
      description: |-
        <p><strong>Helps</strong> when air, fuel or time is short.</p>
        <p><strong>Harms</strong> when people need hope more than figures.</p>
  - key: neural-implant
    name: Neural Implant
    system:
      description: |-
        <p><strong>Helps</strong> when you deal directly with a machine.</p>
        <p><strong>Harms</strong> when the machine is damaged or hostile.</p>
  - key: used-to-solitude
    name: Used to Solitude
    system:
      description: |-
        <p><strong>Helps</strong> when the watch is long and nobody is coming.</p>
        <p><strong>Harms</strong> when you must trust another person's work.</p>
