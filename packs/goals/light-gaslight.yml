defaults: { type: goal, folder: Light-Hearted Gaslight, img: systems/small-fortune/assets/icons/goal.svg }
documents:
  - key: finish-the-great-work
    name: Finish the Great Work
    system:
      description: |-
        <p>The book, engine or proof lacks three things. Tell the GM what they are, and expect them to be somewhere dangerous.</p>
  - key: find-the-one-who-vanished
    name: Find the One Who Vanished
    system:
      description: |-
        <p>You have a last letter and a place where the trail stops. Each person who saw them later is a step.</p>
  - key: clear-my-name
    name: Clear My Name
    system:
      description: |-
        <p>Each witness found, record corrected or doubter won over is progress. Decide now whether you did it.</p>
  - key: be-elected-to-the-society
    name: Be Elected to the Society
    system:
      description: |-
        <p>They have turned you down three times. Each discovery, patron or embarrassed rival counts.</p>
  - key: unmask-the-professor
    name: Unmask the Professor
    system:
      description: |-
        <p>Nobody else believes that one mind is behind it all. Every thread that you tie in is progress.</p>
  - key: break-the-will
    name: Break the Will
    system:
      description: |-
        <p>Your uncle left it all to a parrot. Find the witnesses, the later will or the parrot's price.</p>
