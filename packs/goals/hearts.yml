defaults: { type: goal, folder: Hearts, img: systems/small-fortune/assets/icons/goal.svg }
documents:
  - key: keep-them-all-alive
    name: Keep Them All Alive
    system:
      description: |-
        <p>Earn Drama when you give up a prize, an argument or your own safety to bring a companion home.</p>
  - key: find-the-one-who-vanished
    name: Find the One Who Vanished
    system:
      description: |-
        <p>You have a last letter and a place where the trail stops. Each person who saw them later is a step.</p>
  - key: say-it-at-last
    name: Say It at Last
    system:
      description: |-
        <p>You have loved them for years. Getting a little closer to mentioning it counts; so does being interrupted.</p>
  - key: earn-their-respect
    name: Earn Their Respect
    system:
      description: |-
        <p>Choose someone hard to impress, and do things their way when yours would be easier.</p>
  - key: go-home
    name: Go Home
    system:
      description: |-
        <p>Decide what stands in the way: distance, a sentence, or what you said when you left.</p>
