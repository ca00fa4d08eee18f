defaults:
  { type: connection, folder: "Light-Hearted, Any Genre", img: systems/small-fortune/assets/icons/connection.svg }
documents:
  - key: old-mentor
    name: Old Mentor
    system:
      description: |-
        <p>Has the answer, and will make you work it out. The GM may send their unfinished business to your door.</p>
  - key: disreputable-sibling
    name: Disreputable Sibling
    system:
      description: |-
        <p>Can get anything by Thursday. Has been giving your name to creditors.</p>
  - key: friendly-rival
    name: Friendly Rival
    system:
      description: |-
        <p>Will save your life, since nobody else is allowed to beat you. Is after the same prize.</p>
  - key: the-old-regiment
    name: The Old Regiment
    system:
      description: |-
        <p>A bed, a loan or six steady hands in any town. They expect you at every funeral and every feud.</p>
