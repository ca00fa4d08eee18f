defaults: { type: skill, folder: Serious Noir, img: systems/small-fortune/assets/icons/skill.svg }
documents:
  - key: legwork
    name: Legwork
    system:
      description: |-
        <p>Knocking on doors until somebody remembers something.</p>
        <p><em>Specialties to try:</em> hotels, missing persons, public records, the waterfront.</p>
  - key: shadowing
    name: Shadowing
    system:
      description: |-
        <p>Staying behind someone all night without being seen twice.</p>
        <p><em>Specialties to try:</em> on foot, by car, stakeouts, losing a tail.</p>
  - key: questioning
    name: Questioning
    system:
      description: |-
        <p>Knowing when to press, when to wait and which answer was rehearsed.</p>
        <p><em>Specialties to try:</em> witnesses, suspects, the bereaved, spotting a lie.</p>
  - key: crime-scenes
    name: Crime Scenes
    system:
      description: |-
        <p>Reading what happened in a room from what was left in it.</p>
        <p><em>Specialties to try:</em> bodies, ballistics, staged scenes, searches.</p>
  - key: fistfighting
    name: Fistfighting
    system:
      description: |-
        <p>Ending it quickly, in a small space, against someone bigger.</p>
        <p><em>Specialties to try:</em> bars, disarming, taking a beating, blackjacks.</p>
  - key: handguns
    name: Handguns
    system:
      description: |-
        <p>Drawing, hitting, and knowing when to do neither.</p>
        <p><em>Specialties to try:</em> quick draw, bad light, concealment, covering a room.</p>
  - key: wheelwork
    name: Wheelwork
    system:
      description: |-
        <p>Driving fast through a city that you know better than they do.</p>
        <p><em>Specialties to try:</em> getaways, back streets, roadblocks, rain.</p>
  - key: breaking-and-entering
    name: Breaking and Entering
    system:
      description: |-
        <p>Getting into an office after hours, and out with the file.</p>
        <p><em>Specialties to try:</em> locks, safes, alarms, fire escapes.</p>
  - key: confidence-games
    name: Confidence Games
    system:
      description: |-
        <p>Giving people a reason to want to believe you.</p>
        <p><em>Specialties to try:</em> false names, seduction, the long game, bluffing.</p>
  - key: city-politics
    name: City Politics
    system:
      description: |-
        <p>Who owns whom, and what it cost.</p>
        <p><em>Specialties to try:</em> the police, the courts, unions, old money.</p>
  - key: the-rackets
    name: The Rackets
    system:
      description: |-
        <p>How dirty money is made, and who collects it.</p>
        <p><em>Specialties to try:</em> gambling, protection, fences, cooked books.</p>
  - key: back-room-doctoring
    name: Back-Room Doctoring
    system:
      description: |-
        <p>Treating the wounds that a hospital would have to report.</p>
        <p><em>Specialties to try:</em> gunshots, poisons, overdoses, cause of death.</p>
