defaults: { type: skill, folder: Serious Space, img: systems/small-fortune/assets/icons/skill.svg }
documents:
  - key: helm
    name: Helm
    system:
      description: |-
        <p>Flying a ship by hand when the computer's answer is not good enough.</p>
        <p><em>Specialties to try:</em> docking, evasion, atmospheres, landing under fire.</p>
  - key: orbital-mechanics
    name: Orbital Mechanics
    system:
      description: |-
        <p>Knowing where everything will be, and what it costs in fuel to meet it.</p>
        <p><em>Specialties to try:</em> intercepts, slingshots, silent running, debris.</p>
  - key: reactor-engineering
    name: Reactor Engineering
    system:
      description: |-
        <p>Keeping power, heat and thrust inside their limits, or just outside them.</p>
        <p><em>Specialties to try:</em> drives, coolant, damage control, cold starts.</p>
  - key: life-support
    name: Life Support
    system:
      description: |-
        <p>Air, water and food in a closed loop, and the first signs that it is failing.</p>
        <p><em>Specialties to try:</em> scrubbers, hydroponics, rationing, contamination.</p>
  - key: spacewalking
    name: Spacewalking
    system:
      description: |-
        <p>Working outside the hull on a tether and a few hours of air.</p>
        <p><em>Specialties to try:</em> hull repair, wrecks, rescue, untethered jumps.</p>
  - key: trauma-surgery
    name: Trauma Surgery
    system:
      description: |-
        <p>Keeping someone alive a long way from a hospital.</p>
        <p><em>Specialties to try:</em> decompression, radiation, burns, cold sleep.</p>
  - key: boarding-actions
    name: Boarding Actions
    system:
      description: |-
        <p>Fighting in corridors where a stray shot lets the air out.</p>
        <p><em>Specialties to try:</em> breaching, close quarters, free fall, holding a hatch.</p>
  - key: fire-control
    name: Fire Control
    system:
      description: |-
        <p>Putting a shot where a ship will be, and stopping the ones that are coming.</p>
        <p><em>Specialties to try:</em> point defence, torpedoes, disabling shots, decoys.</p>
  - key: signals
    name: Signals
    system:
      description: |-
        <p>Finding meaning in noise, and keeping your own traffic private.</p>
        <p><em>Specialties to try:</em> codes, jamming, distress calls, ship's computers.</p>
  - key: planetary-science
    name: Planetary Science
    system:
      description: |-
        <p>Reading rock, ice and weather on worlds that nobody has walked.</p>
        <p><em>Specialties to try:</em> geology, atmospheres, native life, landing sites.</p>
  - key: command
    name: Command
    system:
      description: |-
        <p>Giving an order that frightened people will carry out.</p>
        <p><em>Specialties to try:</em> emergencies, discipline, morale, fleet procedure.</p>
  - key: port-dealing
    name: Port Dealing
    system:
      description: |-
        <p>Getting cargo, papers and parts from people who know that you cannot go elsewhere.</p>
        <p><em>Specialties to try:</em> contracts, customs, black markets, labour disputes.</p>
