defaults: { type: skill, folder: Light-Hearted Science Fiction, img: systems/small-fortune/assets/icons/skill.svg }
documents:
  - key: piloting
    name: Piloting
    system:
      description: |-
        <p>Falling with enough precision that it counts as arriving.</p>
        <p><em>Specialties to try:</em> docking, dogfights, re-entry, debris fields.</p>
  - key: astrogation
    name: Astrogation
    system:
      description: |-
        <p>Aiming at where a star will be. Small errors become long holidays.</p>
        <p><em>Specialties to try:</em> jumps, slingshots, uncharted space, saving fuel.</p>
  - key: ships-engineering
    name: Ship's Engineering
    system:
      description: |-
        <p>You know what the manual says the reactor can do, and what it can do.</p>
        <p><em>Specialties to try:</em> drives, life support, damage control, overloads.</p>
  - key: xenobiology
    name: Xenobiology
    system:
      description: |-
        <p>Working out which end is the front, and whether it is pleased to see you.</p>
        <p><em>Specialties to try:</em> predators, parasites, ecologies, what is safe to eat.</p>
  - key: first-contact
    name: First Contact
    system:
      description: |-
        <p>Building a language from prime numbers and mime before anyone reaches for a weapon.</p>
        <p><em>Specialties to try:</em> gestures, taboos, trade, hive minds.</p>
  - key: robotics
    name: Robotics
    system:
      description: |-
        <p>Machines do just as they are told, and you are good at finding out what that was.</p>
        <p><em>Specialties to try:</em> repair, reprogramming, drones, loopholes.</p>
  - key: zero-gravity
    name: Zero Gravity
    system:
      description: |-
        <p>Moving, working and fighting where every shove is mutual.</p>
        <p><em>Specialties to try:</em> spacewalks, grappling, wrecks, suit emergencies.</p>
  - key: telepathy
    name: Telepathy
    system:
      description: |-
        <p>Listening at the door of a mind. Most are thinking about lunch.</p>
        <p><em>Specialties to try:</em> surface thoughts, sending, shielding, dreams.</p>
  - key: sensors
    name: Sensors
    system:
      description: |-
        <p>Telling a warship from a warm rock while the difference is still useful.</p>
        <p><em>Specialties to try:</em> long range, life signs, jamming, ghosts.</p>
  - key: salvage
    name: Salvage
    system:
      description: |-
        <p>One crew's tragedy is another's spare coolant pump.</p>
        <p><em>Specialties to try:</em> cutting in, valuation, alien wrecks, claims.</p>
  - key: gunnery
    name: Gunnery
    system:
      description: |-
        <p>Hitting something that was there four seconds ago with something that arrives in four more.</p>
        <p><em>Specialties to try:</em> turrets, missiles, point defence, disabling shots.</p>
