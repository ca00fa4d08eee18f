defaults: { type: skill, folder: Light-Hearted Gaslight, img: systems/small-fortune/assets/icons/skill.svg }
documents:
  - key: burglary
    name: Burglary
    system:
      description: |-
        <p>Treating a locked house as a list of small, soluble problems.</p>
        <p><em>Specialties to try:</em> locks, rooftops, safes, leaving no trace.</p>
  - key: forgery
    name: Forgery
    system:
      description: |-
        <p>The signature is easy. The right paper, suitably bored with life, takes talent.</p>
        <p><em>Specialties to try:</em> signatures, seals, banknotes, spotting fakes.</p>
  - key: disguise
    name: Disguise
    system:
      description: |-
        <p>Nobody looks at a face that is carrying a ladder.</p>
        <p><em>Specialties to try:</em> servants, officials, old age, one particular person.</p>
  - key: deduction
    name: Deduction
    system:
      description: |-
        <p>Given three facts, you may ask the GM for the fourth. A poor roll gets you something true and beside the point.</p>
        <p><em>Specialties to try:</em> alibis, motives, scenes of crime, ciphers.</p>
  - key: etiquette
    name: Etiquette
    system:
      description: |-
        <p>Knowing the rules well enough to insult a duke in a way he must thank you for.</p>
        <p><em>Specialties to try:</em> balls, challenges, below stairs, embassies.</p>
  - key: law
    name: Law
    system:
      description: |-
        <p>There is always a clause. With enough rank, it is even in force.</p>
        <p><em>Specialties to try:</em> property, contracts, arrests, forgotten bylaws.</p>
  - key: streetwise
    name: Streetwise
    system:
      description: |-
        <p>Who runs this corner, what things cost after dark, and when to stop asking.</p>
        <p><em>Specialties to try:</em> rumours, fences, short cuts, gangs.</p>
  - key: spiritualism
    name: Spiritualism
    system:
      description: |-
        <p>Putting questions to the dead, who are no better informed than they were but have more time to talk.</p>
        <p><em>Specialties to try:</em> séances, hauntings, keepsakes, exposing frauds.</p>
  - key: clockwork
    name: Clockwork
    system:
      description: |-
        <p>Springs, gears and the patience to find the one tooth that is bent.</p>
        <p><em>Specialties to try:</em> watches, automata, time locks, infernal devices.</p>
  - key: sleight-of-hand
    name: Sleight of Hand
    system:
      description: |-
        <p>Their pocket, your sleeve, and a remark about the weather.</p>
        <p><em>Specialties to try:</em> pickpocketing, switches, planting evidence, knots.</p>
  - key: antiquities
    name: Antiquities
    system:
      description: |-
        <p>How old it is, what it would fetch, and what the inscription begs you not to do.</p>
        <p><em>Specialties to try:</em> tombs, dead languages, coins, curses.</p>
  - key: cycling
    name: Cycling
    system:
      description: |-
        <p>The fastest thing in a crowded city, provided you regard steps as a kind of road.</p>
        <p><em>Specialties to try:</em> racing, cobbles, traffic, roadside repairs.</p>
