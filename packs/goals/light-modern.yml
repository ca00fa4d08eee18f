defaults: { type: goal, folder: Light-Hearted Modern, img: systems/small-fortune/assets/icons/goal.svg }
documents:
  - key: say-it-at-last
    name: Say It at Last
    system:
      description: |-
        <p>You have loved them for years. Getting a little closer to mentioning it counts; so does being interrupted.</p>
  - key: find-who-sold-us-out
    name: Find Who Sold Us Out
    system:
      description: |-
        <p>Five people knew the plan. Earn Drama whenever you cross one off, above all one you were fond of.</p>
  - key: make-amends
    name: Make Amends
    system:
      description: |-
        <p>Name the person you wronged. Anything that costs you and helps them is a step, whether or not they know.</p>
  - key: break-the-big-story
    name: Break the Big Story
    system:
      description: |-
        <p>Each source, document and threatening letter brings it nearer the front page.</p>
  - key: make-it-to-the-school-play
    name: Make It to the School Play
    system:
      description: |-
        <p>Earn Drama whenever you put the family before the job, at a cost to the job.</p>
  - key: retire-somewhere-warm
    name: Retire Somewhere Warm
    system:
      description: |-
        <p>You have the brochure. Anything put by, and any tie that you cut, is progress.</p>
