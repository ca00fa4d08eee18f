defaults: { img: systems/small-fortune/assets/icons/fortuneBad.svg, folder: Bad Fortune }
documents:
  - key: bad-1
    flags: { small-fortune: { fortune: -1 } }
    name: "Bad Fortune −1: a nuisance"
    description: <p>It is nobody's fault, and takes away nothing that the rank earned. Say it and move on.</p>
    results:
      - A dog takes an interest.
      - You leave a button, a print or a smell behind.
      - It starts to rain, or whatever it does here instead.
      - Something small rolls out of your pocket and under something large.
      - It works, with a noise like a dropped tray.
      - An acquaintance spots you and would love a chat.
      - The light goes out, or comes on, whichever you did not want.
      - A strap, heel or catch gives way. It will hold if you keep one hand on it.
  - key: bad-2
    flags: { small-fortune: { fortune: -2 } }
    name: "Bad Fortune −2: a complication"
    description: <p>It changes the scene. Give the player a moment to spend Drama before you make it true.</p>
    results:
      - The way you came in is no longer a way out.
      - The patrol is early, for the first time in eleven years.
      - A piece of your Stuff ends up on the wrong side of a gap. It earns Drama if you come to need it.
      - Somebody harmless wanders into the worst possible spot.
      - Another party has chosen tonight for the very same plan.
      - You are the image of someone who is badly wanted around here.
      - Something has caught fire. It is small, so far.
      - The one person who could vouch for you has just been called away.
  - key: bad-3
    flags: { small-fortune: { fortune: -3 } }
    name: "Bad Fortune −3 or worse: a calamity"
    description: <p>It changes the story. Aim it at the characters' plans, and leave them something to do about it.</p>
    results:
      - The building, bridge or vessel that you are all on begins to stop being one.
      - Your worst enemy has taken the room next door, and the walls are thin.
      - The prize is carried off by a flood, a bird or an efficient porter.
      - What you have just done looks exactly like a far worse crime, and here come the witnesses.
      - The deadline was wrong. It is now.
      - Something very old, which had been sleeping nicely, is not.
      - A message meant for your closest ally reaches the one person who must never read it.
      - War, quarantine or a royal funeral shuts every road at once.
