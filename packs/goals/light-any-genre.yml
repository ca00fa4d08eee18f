defaults: { type: goal, folder: "Light-Hearted, Any Genre", img: systems/small-fortune/assets/icons/goal.svg }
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
  - key: keep-them-all-alive
    name: Keep Them All Alive
    system:
      description: |-
        <p>Earn Drama when you give up a prize, an argument or your own safety to bring a companion home.</p>
  - key: get-through-one-quiet-day
    name: Get Through One Quiet Day
    system:
      description: |-
        <p>Each time that you try in earnest to stay out of it counts, however briefly it works.</p>
  - key: return-what-i-borrowed
    name: Return What I Borrowed
    system:
      description: |-
        <p>It has been eleven years and the owner has moved. Any news of either is progress.</p>
  - key: win-the-bet
    name: Win the Bet
    system:
      description: |-
        <p>Say what you swore that you could do, and who is holding the stakes.</p>
