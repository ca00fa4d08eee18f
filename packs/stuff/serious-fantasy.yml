defaults: { type: stuff, folder: Serious Fantasy, img: systems/small-fortune/assets/icons/stuff.svg }
documents:
  - key: barrow-blade
    name: Barrow Blade
    system:
      mode: wielded
      description: |-
        <p>Taken from a king's grave, with his leave. It bites what iron cannot.</p>
  - key: mail-of-the-old-guard
    name: Mail of the Old Guard
    system:
      mode: assisting
      track: standard
      description: |-
        <p>Mended so often that no first ring remains. People still know the pattern.</p>
  - key: rowan-staff
    name: Rowan Staff
    system:
      mode: wielded
      description: |-
        <p>Cut by your teacher on the day that she sent you away.</p>
  - key: hunting-hawk
    name: Hunting Hawk
    system:
      mode: alone
      track: standard
      description: |-
        <p>Sees a day's march ahead, and returns because it chooses to.</p>
  - key: saints-reliquary
    name: Saint's Reliquary
    system:
      mode: assisting
      description: |-
        <p>A finger bone in silver. The sick and the unquiet dead both know when it is near.</p>
  - key: war-horse
    name: War Horse
    system:
      mode: assisting
      track: standard
      description: |-
        <p>Has carried you out of two defeats, and will stand over you if you fall.</p>
