defaults: { type: goal, folder: Serious Noir, img: systems/small-fortune/assets/icons/goal.svg }
documents:
  - key: find-my-partners-killer
    name: Find My Partner's Killer
    system:
      description: |-
        <p>The case was closed in a day. Each lie that you take out of the official story counts.</p>
  - key: get-out-of-this-city
    name: Get Out of This City
    system:
      description: |-
        <p>Put money by, settle an account, or persuade the one person whom you will not leave without.</p>
  - key: free-an-innocent-man
    name: Free an Innocent Man
    system:
      description: |-
        <p>Your evidence convicted him. Each witness who recants is progress.</p>
  - key: break-the-machine
    name: Break the Machine
    system:
      description: |-
        <p>Every official exposed or turned weakens it.</p>
  - key: keep-the-kid-clean
    name: Keep the Kid Clean
    system:
      description: |-
        <p>Earn Drama when you take on a debt or a danger that was meant for them.</p>
  - key: get-my-badge-back
    name: Get My Badge Back
    system:
      description: |-
        <p>Prove who framed you, or do the department a service that it cannot ignore.</p>
  - key: bury-what-i-did
    name: Bury What I Did
    system:
      description: |-
        <p>Find each person and paper that could tell. What you do about them is up to you.</p>
  - key: give-her-a-name
    name: Give Her a Name
    system:
      description: |-
        <p>Nobody claimed the body. Anything that you learn about who she was counts.</p>
