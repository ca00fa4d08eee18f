defaults: { type: goal, folder: Light-Hearted Science Fiction, img: systems/small-fortune/assets/icons/goal.svg }
documents:
  - key: see-what-lies-beyond
    name: See What Lies Beyond
    system:
      description: |-
        <p>Take the road that is not on the map whenever there is a choice, and bring back something to prove it.</p>
  - key: go-home
    name: Go Home
    system:
      description: |-
        <p>Decide what stands in the way: distance, a sentence, or what you said when you left.</p>
  - key: pay-off-the-debt
    name: Pay Off the Debt
    system:
      description: |-
        <p>Money counts, and so does learning why the lender is in no hurry.</p>
  - key: have-something-named-after-me
    name: Have Something Named After Me
    system:
      description: |-
        <p>A comet would do. Be first to anything, and file the form.</p>
  - key: pass-inspection
    name: Pass Inspection
    system:
      description: |-
        <p>The ship has two hundred and six defects. Each that you mend or hide counts.</p>
  - key: be-legally-alive-again
    name: Be Legally Alive Again
    system:
      description: |-
        <p>It was a clerical error. Each office that admits as much is progress.</p>
