defaults: { type: goal, folder: Serious Fantasy, img: systems/small-fortune/assets/icons/goal.svg }
documents:
  - key: retake-my-fathers-hall
    name: Retake My Father's Hall
    system:
      description: |-
        <p>Each ally sworn and each weakness found is progress.</p>
  - key: keep-the-oath
    name: Keep the Oath
    system:
      description: |-
        <p>Say what you swore, and to whom. It counts whenever keeping it costs you.</p>
  - key: end-the-blight
    name: End the Blight
    system:
      description: |-
        <p>Trace it toward its source, or save one more field or village from it.</p>
  - key: carry-the-relic-home
    name: Carry the Relic Home
    system:
      description: |-
        <p>Every border crossed counts, and every offer for it refused.</p>
  - key: learn-the-last-word
    name: Learn the Last Word
    system:
      description: |-
        <p>Your teacher died with one spell untaught. Seek those who heard it spoken.</p>
  - key: lay-the-dead-to-rest
    name: Lay the Dead to Rest
    system:
      description: |-
        <p>Your company lies unburied. Each name recovered and each family told is progress.</p>
  - key: unite-the-clans
    name: Unite the Clans
    system:
      description: |-
        <p>Settle a feud, return a hostage, or bring two chiefs to one fire.</p>
  - key: be-worthy-of-the-sword
    name: Be Worthy of the Sword
    system:
      description: |-
        <p>Earn Drama when you do what its last bearer would have done, though you are afraid.</p>
