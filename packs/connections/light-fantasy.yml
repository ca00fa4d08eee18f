defaults: { type: connection, folder: Light-Hearted Fantasy, img: systems/small-fortune/assets/icons/connection.svg }
documents:
  - key: thieves-guild
    name: Thieves' Guild
    system:
      description: |-
        <p>Knows the way into everything. Regards a tenth of what you find there as already theirs.</p>
  - key: the-witch-in-the-fen
    name: The Witch in the Fen
    system:
      description: |-
        <p>Cures, curses and straight answers. She never names the price until she needs it.</p>
  - key: a-very-minor-god
    name: A Very Minor God
    system:
      description: |-
        <p>Patron of one ford and some ducks. You are a third of the congregation, so prayers are answered promptly and in person.</p>
  - key: heir-in-exile
    name: Heir in Exile
    system:
      description: |-
        <p>The name still raises villages. It also draws assassins to wherever you are having dinner.</p>
