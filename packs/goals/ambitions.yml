defaults: { type: goal, folder: Ambitions, img: systems/small-fortune/assets/icons/goal.svg }
documents:
  - key: be-the-best-there-is
    name: Be the Best There Is
    system:
      description: |-
        <p>Seek out those who are said to be better. Losing to one of them counts, if you learn why.</p>
  - key: a-place-of-my-own
    name: A Place of My Own
    system:
      description: |-
        <p>An inn, a farm, a ship. Describe it to someone, put money by, or turn down an easier life for it.</p>
  - key: finish-the-great-work
    name: Finish the Great Work
    system:
      description: |-
        <p>The book, engine or proof lacks three things. Tell the GM what they are, and expect them to be somewhere dangerous.</p>
  - key: see-what-lies-beyond
    name: See What Lies Beyond
    system:
      description: |-
        <p>Take the road that is not on the map whenever there is a choice, and bring back something to prove it.</p>
  - key: one-last-triumph
    name: One Last Triumph
    system:
      description: |-
        <p>They say that you are past it. Every risk that a younger person declined is progress.</p>
