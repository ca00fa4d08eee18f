defaults: { type: stuff, folder: Light-Hearted Gaslight, img: systems/small-fortune/assets/icons/stuff.svg }
documents:
  - key: skeleton-keys
    name: Skeleton Keys
    system:
      mode: wielded
      description: |-
        <p>Twenty-three on the ring. You have yet to find the door for the black one.</p>
  - key: sword-cane
    name: Sword Cane
    system:
      mode: wielded
      description: |-
        <p>Admitted to the opera, unlike a sword.</p>
  - key: jewellers-loupe
    name: Jeweller's Loupe
    system:
      mode: assisting
      description: |-
        <p>Under it every scratch, stitch and pen stroke starts confessing.</p>
  - key: racing-bicycle
    name: Racing Bicycle
    system:
      mode: assisting
      track: standard
      description: |-
        <p>No brakes, to save weight. It has a Damage Track, and will need it.</p>
  - key: homing-pigeon
    name: Homing Pigeon
    system:
      mode: alone
      description: |-
        <p>Carries forty words anywhere, so long as anywhere is home or somewhere with pastry.</p>
