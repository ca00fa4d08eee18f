defaults: { type: goal, folder: Light-Hearted Fantasy, img: systems/small-fortune/assets/icons/goal.svg }
documents:
  - key: one-last-triumph
    name: One Last Triumph
    system:
      description: |-
        <p>They say that you are past it. Every risk that a younger person declined is progress.</p>
  - key: earn-their-respect
    name: Earn Their Respect
    system:
      description: |-
        <p>Choose someone hard to impress, and do things their way when yours would be easier.</p>
  - key: bring-down-a-tyrant
    name: Bring Down a Tyrant
    system:
      description: |-
        <p>A landlord will do, or an emperor. Take away one thing they rely on at a time.</p>
  - key: lift-the-family-curse
    name: Lift the Family Curse
    system:
      description: |-
        <p>It is a small one, but it spoils every wedding. Each clause that you trace or break counts.</p>
  - key: get-into-a-ballad
    name: Get into a Ballad
    system:
      description: |-
        <p>Do something worth a verse in front of someone who can rhyme.</p>
  - key: find-the-rightful-heir
    name: Find the Rightful Heir
    system:
      description: |-
        <p>You have a birthmark to go on. Ruling somebody out is progress too.</p>
