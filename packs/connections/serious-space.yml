defaults: { type: connection, folder: Serious Space, img: systems/small-fortune/assets/icons/connection.svg }
documents:
  - key: traffic-controller
    name: Traffic Controller
    system:
      description: |-
        <p>Knows what every ship in the system declared, and what it really did. Is being audited.</p>
  - key: former-captain
    name: Former Captain
    system:
      description: |-
        <p>Still has friends in the fleet, and still expects to be obeyed.</p>
  - key: the-dockworkers-local
    name: The Dockworkers' Local
    system:
      description: |-
        <p>Can turn a ship round in a night or hold it for a month. Will ask you to honour a strike.</p>
  - key: company-liaison
    name: Company Liaison
    system:
      description: |-
        <p>Can authorise almost anything. Reports all of it.</p>
  - key: family-in-cold-sleep
    name: Family in Cold Sleep
    system:
      description: |-
        <p>Their trust fund and their name are yours to use. Their berths are paid for by the year.</p>
  - key: the-outer-settlements
    name: The Outer Settlements
    system:
      description: |-
        <p>Will hide you, feed you and mend your ship. They have very little, and will need it back.</p>
