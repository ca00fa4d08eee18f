defaults: { type: skill, folder: Serious Fantasy, img: systems/small-fortune/assets/icons/skill.svg }
documents:
  - key: blade-and-shield
    name: Blade and Shield
    system:
      description: |-
        <p>The trade of arms, learned in the yard and proved in the line.</p>
        <p><em>Specialties to try:</em> single combat, shield wall, armoured foes, guarding another.</p>
  - key: bowcraft
    name: Bowcraft
    system:
      description: |-
        <p>Making a bow, keeping it dry and killing with it at two hundred paces.</p>
        <p><em>Specialties to try:</em> hunting, volleys, ambush, from the saddle.</p>
  - key: horsemanship
    name: Horsemanship
    system:
      description: |-
        <p>Asking everything of a horse, and knowing how much that is.</p>
        <p><em>Specialties to try:</em> the charge, long journeys, rough ground, training.</p>
  - key: wayfinding
    name: Wayfinding
    system:
      description: |-
        <p>Crossing wild country and arriving with everyone alive.</p>
        <p><em>Specialties to try:</em> forest, mountains, following a trail, winter.</p>
  - key: leechcraft
    name: Leechcraft
    system:
      description: |-
        <p>Setting bones, drawing fever and knowing when to send for the family.</p>
        <p><em>Specialties to try:</em> battle wounds, plague, poisons, herbs.</p>
  - key: spellcraft
    name: Spellcraft
    system:
      description: |-
        <p>Working the old powers by word and sign. They keep an account.</p>
        <p><em>Specialties to try:</em> wards, fire, far sight, unbinding.</p>
  - key: rites
    name: Rites
    system:
      description: |-
        <p>Speaking for the living to the gods and the dead.</p>
        <p><em>Specialties to try:</em> blessings, burials, oaths, casting out.</p>
  - key: ancient-lore
    name: Ancient Lore
    system:
      description: |-
        <p>What the fallen kingdoms knew, and why they fell.</p>
        <p><em>Specialties to try:</em> dead tongues, ruins, bloodlines, great beasts.</p>
  - key: statecraft
    name: Statecraft
    system:
      description: |-
        <p>Winning in the hall what would cost a thousand lives in the field.</p>
        <p><em>Specialties to try:</em> treaties, law, intrigue, hostages.</p>
  - key: thievery
    name: Thievery
    system:
      description: |-
        <p>Passing unseen, and taking what is guarded.</p>
        <p><em>Specialties to try:</em> locks, walls, purses, tombs.</p>
  - key: warcraft
    name: Warcraft
    system:
      description: |-
        <p>Choosing the ground, feeding the host and holding it together.</p>
        <p><em>Specialties to try:</em> sieges, raids, rallying, retreats.</p>
  - key: song-and-saga
    name: Song and Saga
    system:
      description: |-
        <p>Keeping the memory of a people, and moving them with it.</p>
        <p><em>Specialties to try:</em> praise, lament, shaming, news from afar.</p>
