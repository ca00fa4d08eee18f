defaults: { type: stuff, folder: "Light-Hearted, Any Genre", img: systems/small-fortune/assets/icons/stuff.svg }
documents:
  - key: faithful-dog
    name: Faithful Dog
    system:
      mode: alone
      track: standard
      description: |-
        <p>Finds the trail, guards the door and has never once understood the plan.</p>
  - key: well-worn-toolkit
    name: Well-Worn Toolkit
    system:
      mode: assisting
      description: |-
        <p>Half the tools are home-made, and each is the answer to a particular bad night.</p>
  - key: lucky-coin
    name: Lucky Coin
    system:
      mode: wielded
      description: |-
        <p>Heads on both sides. Lifts a wager, a bluff or a decision you had already made.</p>
  - key: fifty-feet-of-rope
    name: Fifty Feet of Rope
    system:
      mode: assisting
      description: |-
        <p>Nobody has ever come home wishing that they had brought less.</p>
  - key: doctors-bag
    name: Doctor's Bag
    system:
      mode: assisting
      description: |-
        <p>The top layer is medicine. The bottom layer is brandy and a saw.</p>
