defaults: { type: skill, folder: "Light-Hearted, Any Genre", img: systems/small-fortune/assets/icons/skill.svg }
documents:
  - key: athletics
    name: Athletics
    system:
      description: |-
        <p>Running, jumping and getting over the wall before the dog does.</p>
        <p><em>Specialties to try:</em> sprinting, climbing, swimming, throwing.</p>
  - key: brawling
    name: Brawling
    system:
      description: |-
        <p>Fists, foreheads and the furniture. It works when you have been searched, which is more than the sword can say.</p>
        <p><em>Specialties to try:</em> boxing, throws, dirty tricks, several at once.</p>
  - key: fast-talk
    name: Fast Talk
    system:
      description: |-
        <p>They will believe you for about five minutes. Plan to be elsewhere in six.</p>
        <p><em>Specialties to try:</em> guards, excuses, borrowed authority, sales.</p>
  - key: persuasion
    name: Persuasion
    system:
      description: |-
        <p>Slower than a lie, but it is still working the next morning. You need to know what the listener wants.</p>
        <p><em>Specialties to try:</em> bargains, comfort, crowds, appeals to duty.</p>
  - key: intimidation
    name: Intimidation
    system:
      description: |-
        <p>Getting your way by describing the alternative. People obey, and they remember.</p>
        <p><em>Specialties to try:</em> quiet menace, shouting, blackmail, rank.</p>
  - key: stealth
    name: Stealth
    system:
      description: |-
        <p>Being where nobody is looking. A poor result need not mean capture: it can leave a footprint.</p>
        <p><em>Specialties to try:</em> shadowing, hiding, creaky floors, smuggling.</p>
  - key: observation
    name: Observation
    system:
      description: |-
        <p>The clock is slow, the widow's boots are wet and there is one cup too many. What it means is your problem.</p>
        <p><em>Specialties to try:</em> searches, faces, ambushes, handwriting.</p>
  - key: medicine
    name: Medicine
    system:
      description: |-
        <p>Keeping the inside of a person on the inside, and knowing how long they must lie still afterwards.</p>
        <p><em>Specialties to try:</em> first aid, surgery, poisons, fevers.</p>
  - key: survival
    name: Survival
    system:
      description: |-
        <p>Water, warmth and north, in places that offer none of them.</p>
        <p><em>Specialties to try:</em> desert, marsh, mountains, open sea.</p>
  - key: performance
    name: Performance
    system:
      description: |-
        <p>Holding a room's attention, whether for art or so that nobody watches the door.</p>
        <p><em>Specialties to try:</em> song, comedy, oratory, impressions.</p>
  - key: cooking
    name: Cooking
    system:
      description: |-
        <p>Armies march on it and treaties are signed after it. It also gets you in by the back door of any great house.</p>
        <p><em>Specialties to try:</em> feasts, short rations, baking, disguising a taste.</p>
  - key: animal-handling
    name: Animal Handling
    system:
      description: |-
        <p>Knowing what the beast is about to do, and making your idea seem the easier one.</p>
        <p><em>Specialties to try:</em> horses, dogs, birds, anything cornered.</p>
  - key: leadership
    name: Leadership
    system:
      description: |-
        <p>Frightened people do the right thing, in the right order, because you said so.</p>
        <p><em>Specialties to try:</em> drill, retreats, volunteers, mutinies.</p>
  - key: gambling
    name: Gambling
    system:
      description: |-
        <p>Part arithmetic, part theatre, and part knowing where the window is.</p>
        <p><em>Specialties to try:</em> cards, bluffing, cheating, spotting a cheat.</p>
