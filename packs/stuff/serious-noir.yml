defaults: { type: stuff, folder: Serious Noir, img: systems/small-fortune/assets/icons/stuff.svg }
documents:
  - key: snub-nosed-revolver
    name: Snub-Nosed Revolver
    system:
      mode: wielded
      description: |-
        <p>Fits a coat pocket. The number has been filed off, and not by you.</p>
  - key: investigators-licence
    name: Investigator's Licence
    system:
      mode: assisting
      description: |-
        <p>Buys a few minutes of cooperation. The police can take it away.</p>
  - key: grey-sedan
    name: Grey Sedan
    system:
      mode: assisting
      track: standard
      description: |-
        <p>Like ten thousand others, except under the hood.</p>
  - key: miniature-camera
    name: Miniature Camera
    system:
      mode: assisting
      description: |-
        <p>Thirty-six exposures, any of which could end a marriage or a career.</p>
  - key: dead-mans-address-book
    name: Dead Man's Address Book
    system:
      mode: wielded
      description: |-
        <p>Initials, numbers and sums. Several people would kill to know that it was burnt.</p>
  - key: hired-operative
    name: Hired Operative
    system:
      mode: alone
      track: standard
      description: |-
        <p>Watches a door all night for day rates, and has not sold you out yet.</p>
