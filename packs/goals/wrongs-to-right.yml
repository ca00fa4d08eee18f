defaults: { type: goal, folder: Wrongs to Right, img: systems/small-fortune/assets/icons/goal.svg }
documents:
  - key: clear-my-name
    name: Clear My Name
    system:
      description: |-
        <p>Each witness found, record corrected or doubter won over is progress. Decide now whether you did it.</p>
  - key: find-who-sold-us-out
    name: Find Who Sold Us Out
    system:
      description: |-
        <p>Five people knew the plan. Earn Drama whenever you cross one off, above all one you were fond of.</p>
  - key: pay-off-the-debt
    name: Pay Off the Debt
    system:
      description: |-
        <p>Money counts, and so does learning why the lender is in no hurry.</p>
  - key: make-amends
    name: Make Amends
    system:
      description: |-
        <p>Name the person you wronged. Anything that costs you and helps them is a step, whether or not they know.</p>
  - key: bring-down-a-tyrant
    name: Bring Down a Tyrant
    system:
      description: |-
        <p>A landlord will do, or an emperor. Take away one thing they rely on at a time.</p>
