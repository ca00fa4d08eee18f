defaults: { type: goal, folder: Serious Space, img: systems/small-fortune/assets/icons/goal.svg }
documents:
  - key: own-the-ship-outright
    name: Own the Ship Outright
    system:
      description: |-
        <p>Each payment made, and each clause of the mortgage escaped, is progress.</p>
  - key: learn-what-happened-to-the-meridian
    name: Learn What Happened to the Meridian
    system:
      description: |-
        <p>She was lost with all hands and the inquiry was sealed. Every log, witness or fragment counts.</p>
  - key: find-a-world-to-settle
    name: Find a World to Settle
    system:
      description: |-
        <p>Survey it, win the claim, or persuade one more family to come.</p>
  - key: trace-the-signal
    name: Trace the Signal
    system:
      description: |-
        <p>It repeats, and it is not ours. Each bearing and each deciphered part brings you nearer.</p>
  - key: buy-out-my-contract
    name: Buy Out My Contract
    system:
      description: |-
        <p>Earn Drama when you take a risk for your freedom, or refuse the company something.</p>
  - key: prevent-the-next-war
    name: Prevent the Next War
    system:
      description: |-
        <p>Each provocation exposed and each shot not fired is progress.</p>
  - key: bring-the-crew-home
    name: Bring the Crew Home
    system:
      description: |-
        <p>It counts whenever you give up profit or the mission for a life.</p>
  - key: answer-for-the-order-i-gave
    name: Answer for the Order I Gave
    system:
      description: |-
        <p>Find those whom it cost, and tell them the truth.</p>
