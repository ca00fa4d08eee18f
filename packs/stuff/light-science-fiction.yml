defaults: { type: stuff, folder: Light-Hearted Science Fiction, img: systems/small-fortune/assets/icons/stuff.svg }
documents:
  - key: tramp-freighter
    name: Tramp Freighter
    system:
      mode: assisting
      track: cinematic
      description: |-
        <p>Nine-tenths patch and one-tenth mortgage. Faster than she looks, as she would have to be.</p>
  - key: maintenance-robot
    name: Maintenance Robot
    system:
      mode: alone
      track: standard
      description: |-
        <p>Knee-high, fearless and able to open anything. Files a complaint each time.</p>
  - key: pocket-translator
    name: Pocket Translator
    system:
      mode: assisting
      description: |-
        <p>Four thousand languages, all rendered slightly too formally.</p>
  - key: plasma-cutter
    name: Plasma Cutter
    system:
      mode: wielded
      description: |-
        <p>Legally a tool.</p>
  - key: alien-artefact
    name: Alien Artefact
    system:
      mode: wielded
      description: |-
        <p>It does something helpful when squeezed. It has not yet done the same thing twice.</p>
