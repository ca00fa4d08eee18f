defaults: { type: feat, folder: Light-Hearted Gaslight, img: systems/small-fortune/assets/icons/feat.svg }
documents:
  - key: one-more-question
    name: One More Question
    system:
      description: |-
        <p>Asked from the doorway, with your coat on, just as they have relaxed.</p>
  - key: flash-of-insight
    name: Flash of Insight
    system:
      description: |-
        <p>An idle remark about marmalade makes the whole case fall into place. Say what the remark was.</p>
  - key: photographic-memory
    name: Photographic Memory
    system:
      constant: true
      description: |-
        <p>You saw the page for a second, upside down. That will do.</p>
  - key: withering-remark
    name: Withering Remark
    system:
      description: |-
        <p>Eight words or fewer, and they will be thinking of replies for years.</p>
  - key: premonition
    name: Premonition
    system:
      involuntary: true
      description: |-
        <p>The cold feeling comes whenever danger does, and it does not care that you are in the middle of a waltz.</p>
  - key: friends-below-stairs
    name: Friends Below Stairs
    system:
      description: |-
        <p>In any grand house, someone who carries the coal is willing to talk to you.</p>
  - key: haymaker
    name: Haymaker
    system:
      description: |-
        <p>It starts somewhere near the floor and can be seen coming for a week. It only has to land once.</p>
  - key: parade-ground-voice
    name: Parade-Ground Voice
    system:
      description: |-
        <p>Anyone who has ever worn a uniform is standing straight before they know why.</p>
