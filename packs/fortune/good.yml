defaults: { img: systems/small-fortune/assets/icons/fortuneGood.svg, folder: Good Fortune }
documents:
  - key: good-1
    flags: { small-fortune: { fortune: 1 } }
    name: "Good Fortune +1: a small mercy"
    description: <p>It colours this moment and no more. About one roll in seven has it, so a sentence will do.</p>
    results:
      - A noise somewhere else covers the one that you just made.
      - Just the thing you need is lying within reach. It is a bit sticky.
      - It takes half as long as it should have.
      - The light shifts, and shows you a detail that you were not looking for.
      - Somebody whose opinion matters was watching, and from a flattering angle.
      - Whatever you dropped, spent or threw comes back to you.
      - The other side is distracted by a sneeze, a wasp or a message from home.
      - The wind, the tide or the traffic is going your way.
  - key: good-2
    flags: { small-fortune: { fortune: 2 } }
    name: "Good Fortune +2: a real break"
    description: <p>It changes the scene. If the roll went badly, this is the way out that nobody had seen.</p>
    results:
      - The next obstacle has been left unlocked, unguarded or asleep.
      - A bystander turns out to know you, and to think that they owe you a favour.
      - Something that your opponent relies on jams, snaps or wanders off.
      - You overhear the half of a conversation that you needed.
      - You are mistaken for somebody who is expected, and shown in.
      - Fog, a procession or a herd of something closes in behind you.
      - What you were after is here, and so is the thing you would have needed next.
      - Two of your enemies discover, just now, that they disagree.
  - key: good-3
    flags: { small-fortune: { fortune: 3 } }
    name: "Good Fortune +3 or more: one for the grandchildren"
    description: <p>It changes the story. Ask the player what they hardly dare hope for before you roll here.</p>
    results:
      - Help arrives in force. It was on its way to something else entirely.
      - The villain's private papers come fluttering down the street, in order.
      - The floor gives way and delivers you, unhurt, to the very place you were trying to reach.
      - The stranger whom you have just accidentally saved is the most powerful person for a hundred miles.
      - Someone long given up for lost walks in and asks what they have missed.
      - The worthless thing in your pocket is recognised, and the room goes quiet.
      - Lightning strikes. It could not have been better aimed.
      - Everybody saw it, everybody misunderstood it, and by morning you are a legend.
