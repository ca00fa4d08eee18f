# The night shift of the Dead Letter Office. Each has spent the six starting Development Points.
defaults:
  type: character
  system: { ledger: { creation: { seq: 1, reason: creation, whisper: [] } } }
  prototypeToken:
    actorLink: true
    disposition: 1 # friendly
    sight: { enabled: true }
    displayBars: 20 # when an owner points at it
    bar1: { attribute: drama }
    bar2: { attribute: damage }
documents:
  - key: odile
    name: Odile Marsh
    img: systems/small-fortune/assets/portraits/lens.svg
    system:
      concept: Senior sorter; can read any handwriting, and the writer
      description: |-
        <p>Thirty-one years at the same desk. She once delivered a card addressed to "Him with the ears".</p>
        <p><strong>Play her</strong> to notice things and quote regulations. In a fight she has an umbrella and no doubts.</p>
    items:
      - traits/meticulous
      - traits/by-the-book
      - traits/stubborn
      - { from: skills/observation, system: { level: 4, specialties: [handwriting, faces] } }
      - { from: skills/bureaucracy, system: { level: 3, specialties: [the post] } }
      - { from: skills/deduction, system: { level: 2, specialties: [motives] } }
      - { from: skills/swordplay, system: { level: 2, specialties: [umbrellas] } }
      - { from: skills/law, system: { level: 2, specialties: [forgotten bylaws] } }
      - { from: feats/withering-remark, system: { level: 3 } }
      - { from: feats/flash-of-insight, system: { level: 2 } }
      - { from: feats/riposte, system: { level: 2 } }
      - { from: stuff/jewellers-loupe, system: { level: 2 } }
      - from: stuff/sword-cane
        name: Steel-Ribbed Umbrella
        system: { level: 2, description: <p>It has been opened twice and used often.</p> }
      - { from: connections/weary-inspector, system: { level: 2 } }
      - connections/old-mentor
      - from: goals/finish-the-great-work
        name: Empty the Undeliverable Shelf
        system: { description: <p>Nine hundred and four to go. Each step that brings one nearer its door counts.</p> }
      - goals/keep-them-all-alive
  - key: bram
    name: Bram Tolliver
    img: systems/small-fortune/assets/portraits/parcel.svg
    system:
      concept: Parcels porter; once the Tarry Thunderbolt, eleven wins and a nap
      description: |-
        <p>He left the ring because he kept apologising. Nothing marked FRAGILE has ever broken in his care.</p>
        <p><strong>Play him</strong> to lift things, stand in front of people and end fights.</p>
    items:
      - traits/huge
      - traits/soft-hearted
      - traits/famous-once
      - { from: skills/brawling, system: { level: 4, specialties: [boxing, several at once] } }
      - { from: skills/athletics, system: { level: 3, specialties: [throwing] } }
      - { from: skills/intimidation, system: { level: 2, specialties: [quiet menace] } }
      - { from: skills/cooking, system: { level: 2, specialties: [baking] } }
      - skills/medicine
      - { from: feats/haymaker, system: { level: 3 } }
      - { from: feats/heave, system: { level: 2 } }
      - { from: feats/not-on-my-watch, system: { level: 2 } }
      - feats/second-wind
      - { from: stuff/fifty-feet-of-rope, system: { level: 2 } }
      - stuff/faithful-dog
      - { from: connections/disreputable-sibling, system: { level: 2 } }
      - { from: connections/friendly-rival, system: { level: 2 } }
      - goals/a-place-of-my-own
      - goals/make-amends
  - key: juno
    name: Juno Okafor
    img: systems/small-fortune/assets/portraits/wheel.svg
    system:
      concept: Telegram rider; nineteen, and barred from three bridges
      description: |-
        <p>She holds the record from the Office to the docks, and would hold it by more if the market had moved when asked.</p>
        <p><strong>Play her</strong> to get there first and think on arrival.</p>
    items:
      - traits/cannot-resist-a-dare
      - traits/small-and-quick
      - traits/gutter-raised
      - { from: skills/cycling, system: { level: 4, specialties: [racing, cobbles] } }
      - { from: skills/streetwise, system: { level: 3, specialties: [short cuts] } }
      - { from: skills/brawling, system: { level: 2, specialties: [dirty tricks] } }
      - { from: skills/fast-talk, system: { level: 2, specialties: [excuses] } }
      - skills/mechanics
      - { from: feats/short-cut, system: { level: 3 } }
      - { from: feats/cats-landing, system: { level: 2 } }
      - { from: feats/second-wind, system: { level: 2 } }
      - { from: stuff/racing-bicycle, system: { level: 3 } }
      - stuff/lucky-coin
      - { from: connections/street-urchins, system: { level: 2 } }
      - { from: connections/the-cabmens-shelter, system: { level: 2 } }
      - goals/be-the-best-there-is
      - goals/earn-their-respect
  - key: pike
    name: Major Ferris Pike
    img: systems/small-fortune/assets/portraits/horn.svg
    system:
      concept: Last of the mail-coach guards; has not been told about railways
      description: |-
        <p>Forty years on the box and he lost only one bag, in a flood, on his first run. He thinks about it daily.</p>
        <p><strong>Play him</strong> to give orders, hold the line and sound the horn indoors.</p>
    items:
      - traits/old-campaigner
      - traits/theatrical
      - traits/cannot-tell-a-lie
      - { from: skills/swordplay, system: { level: 4, specialties: [duels, disarming] } }
      - { from: skills/leadership, system: { level: 3, specialties: [drill] } }
      - { from: skills/animal-handling, system: { level: 2, specialties: [horses] } }
      - { from: skills/survival, system: { level: 2, specialties: [marsh] } }
      - skills/etiquette
      - { from: feats/parade-ground-voice, system: { level: 3 } }
      - { from: feats/hold-the-gate, system: { level: 3 } }
      - { from: feats/unshakeable, system: { level: 2 } }
      - { from: stuff/heirloom-sword, system: { level: 2 } }
      - from: stuff/press-pass
        name: Post Horn
        system: { level: 2, description: <p>By a law never repealed all traffic must give way to it.</p> }
      - { from: connections/the-old-regiment, system: { level: 3 } }
      - goals/one-last-triumph
      - from: goals/make-amends
        name: Make Good the Lost Bag
        system: { description: <p>Two hundred letters went into the river. Any word of even one is progress.</p> }
  - key: zelenka
    name: Madame Zelenka
    img: systems/small-fortune/assets/portraits/candle.svg
    system:
      concept: Clerk for Addressees Deceased; obtains their signatures
      description: |-
        <p>She set up as a fraud and was appalled to get an answer. The Post Office pays less, but there is a pension.</p>
        <p><strong>Play her</strong> to ask the dead, charm the living and unnerve the armed.</p>
    items:
      - traits/haunted
      - traits/night-owl
      - traits/unflappable
      - { from: skills/spiritualism, system: { level: 4, specialties: [séances, keepsakes] } }
      - { from: skills/persuasion, system: { level: 3, specialties: [comfort] } }
      - { from: skills/intimidation, system: { level: 3, specialties: [dire prophecies] } }
      - { from: skills/sleight-of-hand, system: { level: 2, specialties: [switches] } }
      - skills/herb-lore
      - { from: feats/read-the-room, system: { level: 3 } }
      - { from: feats/premonition, system: { level: 2 } }
      - { from: feats/one-more-question, system: { level: 2 } }
      - from: stuff/borrowed-grimoire
        name: Directory of the Departed
        system: { level: 3, description: <p>Revised nightly by its subjects.</p> }
      - from: connections/old-mentor
        name: The Late Postmaster Gill
        system:
          {
            level: 3,
            description: <p>Dead nine years and still has views. Can look through any wall and will not be hurried.</p>,
          }
      - connections/formidable-aunt
      - goals/find-the-one-who-vanished
      - goals/say-it-at-last
  - key: kit
    name: Kit Fennimore
    img: systems/small-fortune/assets/portraits/quill.svg
    system:
      concept: Forger, serving the rest of the sentence in Repairs
      description: |-
        <p>The judge said that such a gift should be used for the public good, and later found that he had signed something.</p>
        <p><strong>Play them</strong> to lie well, open things and be surprised by a conscience.</p>
    items:
      - traits/known-to-the-police
      - traits/curious
      - traits/forgettable-face
      - { from: skills/forgery, system: { level: 4, specialties: [seals, spotting fakes] } }
      - { from: skills/fast-talk, system: { level: 3, specialties: [borrowed authority] } }
      - { from: skills/burglary, system: { level: 2, specialties: [locks] } }
      - { from: skills/stealth, system: { level: 2, specialties: [hiding] } }
      - { from: skills/brawling, system: { level: 2, specialties: [dirty tricks] } }
      - { from: feats/honest-face, system: { level: 3 } }
      - { from: feats/i-packed-one, system: { level: 2 } }
      - { from: feats/vanish-in-a-crowd, system: { level: 2 } }
      - { from: stuff/skeleton-keys, system: { level: 2 } }
      - stuff/homing-pigeon
      - { from: connections/thieves-guild, system: { level: 2 } }
      - { from: connections/night-desk-editor, system: { level: 2 } }
      - goals/clear-my-name
      - goals/pay-off-the-debt
