defaults: { type: connection, folder: Light-Hearted Gaslight, img: systems/small-fortune/assets/icons/connection.svg }
documents:
  - key: weary-inspector
    name: Weary Inspector
    system:
      description: |-
        <p>Gives you five minutes with the body. When the Commissioner wants an arrest, you are conveniently near.</p>
  - key: street-urchins
    name: Street Urchins
    system:
      description: |-
        <p>Forty pairs of eyes at a penny a day. When one goes missing, the rest come to you.</p>
  - key: formidable-aunt
    name: Formidable Aunt
    system:
      description: |-
        <p>Was at school with the wife of everyone who matters. Has found somebody for you to marry.</p>
  - key: the-cabmens-shelter
    name: The Cabmen's Shelter
    system:
      description: |-
        <p>They know who went where last night, and will get you there faster. They take sides in things, all at once.</p>
