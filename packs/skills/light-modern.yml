defaults: { type: skill, folder: Light-Hearted Modern, img: systems/small-fortune/assets/icons/skill.svg }
documents:
  - key: driving
    name: Driving
    system:
      description: |-
        <p>Anyone can do the school run. Roll when the bridge is going up.</p>
        <p><em>Specialties to try:</em> chases, tailing, lorries, ice.</p>
  - key: firearms
    name: Firearms
    system:
      description: |-
        <p>Hitting what you meant to and nothing else. Everyone within a mile now knows where you are.</p>
        <p><em>Specialties to try:</em> pistols, rifles, shotguns, covering fire.</p>
  - key: hacking
    name: Hacking
    system:
      description: |-
        <p>One part code to three parts somebody's birthday.</p>
        <p><em>Specialties to try:</em> networks, cameras, phones, covering tracks.</p>
  - key: forensics
    name: Forensics
    system:
      description: |-
        <p>Everyone leaves something behind, and you have a small bag for it.</p>
        <p><em>Specialties to try:</em> prints, ballistics, time of death, fibres.</p>
  - key: bureaucracy
    name: Bureaucracy
    system:
      description: |-
        <p>The right form, at the right window, can move a mountain or lose one for years.</p>
        <p><em>Specialties to try:</em> permits, archives, delays, the post.</p>
  - key: mechanics
    name: Mechanics
    system:
      description: |-
        <p>It will run. Do not ask for how long, and do not touch that wire.</p>
        <p><em>Specialties to try:</em> engines, bodges, sabotage, hot-wiring.</p>
  - key: journalism
    name: Journalism
    system:
      description: |-
        <p>Getting people to tell you things by looking as if you already know.</p>
        <p><em>Specialties to try:</em> interviews, sources, paper trails, headlines.</p>
  - key: demolitions
    name: Demolitions
    system:
      description: |-
        <p>Removing exactly one wall.</p>
        <p><em>Specialties to try:</em> breaching, defusing, timers, kitchen chemistry.</p>
  - key: interrogation
    name: Interrogation
    system:
      description: |-
        <p>Asking the same question eleven ways and noticing which answer moved.</p>
        <p><em>Specialties to try:</em> sympathy, contradictions, silence, reluctant witnesses.</p>
  - key: finance
    name: Finance
    system:
      description: |-
        <p>Following money to where it sleeps.</p>
        <p><em>Specialties to try:</em> audits, shell companies, markets, laundering.</p>
  - key: research
    name: Research
    system:
      description: |-
        <p>Somebody wrote it down once. It is in the basement, misfiled.</p>
        <p><em>Specialties to try:</em> libraries, newspapers, family trees, public records.</p>
