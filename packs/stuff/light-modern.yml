defaults: { type: stuff, folder: Light-Hearted Modern, img: systems/small-fortune/assets/icons/stuff.svg }
documents:
  - key: unmarked-van
    name: Unmarked Van
    system:
      mode: assisting
      track: standard
      description: |-
        <p>Office, bedroom and battering ram. With a ladder on top it can park anywhere.</p>
  - key: press-pass
    name: Press Pass
    system:
      mode: wielded
      description: |-
        <p>Expired, but your thumb covers the date.</p>
  - key: stickered-laptop
    name: Stickered Laptop
    system:
      mode: assisting
      description: |-
        <p>Holds every tool you need and enough evidence to put you away.</p>
  - key: service-revolver
    name: Service Revolver
    system:
      mode: wielded
      description: |-
        <p>You were meant to hand it in. Most of its work is done lying on the table.</p>
  - key: camera-drone
    name: Camera Drone
    system:
      mode: alone
      track: standard
      description: |-
        <p>Twenty minutes of eyes in the sky, with the sound of an angry wasp.</p>
