defaults:
  { type: connection, folder: Light-Hearted Science Fiction, img: systems/small-fortune/assets/icons/connection.svg }
documents:
  - key: bribable-dockmaster
    name: Bribable Dockmaster
    system:
      description: |-
        <p>Your ship was never here. This remains true until someone makes a better offer.</p>
  - key: the-stations-mind
    name: The Station's Mind
    system:
      description: |-
        <p>Runs every door and camera, and likes you. It gets hurt when you visit other stations.</p>
  - key: belt-miners-union
    name: Belt Miners' Union
    system:
      description: |-
        <p>Air, fuel and solidarity on any rock. You do not cross their picket, whatever the cargo.</p>
  - key: your-other-clone
    name: Your Other Clone
    system:
      description: |-
        <p>A perfect alibi with your own good judgement. Their enemies cannot tell you apart either.</p>
