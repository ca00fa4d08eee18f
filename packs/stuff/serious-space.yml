defaults: { type: stuff, folder: Serious Space, img: systems/small-fortune/assets/icons/stuff.svg }
documents:
  - key: survey-cutter
    name: Survey Cutter
    system:
      mode: assisting
      track: cinematic
      description: |-
        <p>A small, long-legged ship with four berths and no margin for error.</p>
  - key: hard-suit
    name: Hard Suit
    system:
      mode: assisting
      track: standard
      description: |-
        <p>Armoured, heated and good for nine hours. You check its seals yourself.</p>
  - key: flechette-carbine
    name: Flechette Carbine
    system:
      mode: wielded
      description: |-
        <p>Made to stop a person without piercing a bulkhead.</p>
  - key: inspection-probe
    name: Inspection Probe
    system:
      mode: alone
      track: standard
      description: |-
        <p>Goes first into the places that would kill you, and sends back what it sees.</p>
  - key: surgical-field-pack
    name: Surgical Field Pack
    system:
      mode: assisting
      description: |-
        <p>One operating theatre, folded. Nothing in it can be replaced before port.</p>
  - key: override-key
    name: Override Key
    system:
      mode: wielded
      description: |-
        <p>A dead officer's command codes. Each use is logged somewhere.</p>
