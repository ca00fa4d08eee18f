defaults: { type: connection, folder: Serious Noir, img: systems/small-fortune/assets/icons/connection.svg }
documents:
  - key: homicide-lieutenant
    name: Homicide Lieutenant
    system:
      description: |-
        <p>Honest, tired and two years from a pension. Shares a file, and expects a name in return.</p>
  - key: nightclub-singer
    name: Nightclub Singer
    system:
      description: |-
        <p>Hears what powerful men say at the best tables. One of them pays her rent.</p>
  - key: assistant-coroner
    name: Assistant Coroner
    system:
      description: |-
        <p>Tells you what was left out of the report. Drinks, and is frightened.</p>
  - key: the-man-who-runs-the-docks
    name: The Man Who Runs the Docks
    system:
      description: |-
        <p>Can find or lose anyone in the city. Has never forgotten a favour.</p>
  - key: crime-reporter
    name: Crime Reporter
    system:
      description: |-
        <p>Has twenty years of stories that the paper would not print, and wants yours.</p>
  - key: former-partners-widow
    name: Former Partner's Widow
    system:
      description: |-
        <p>Keeps his files and a spare bed. Has not yet asked you how he died.</p>
