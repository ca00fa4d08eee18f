# The welcome card names the player aid by this id.
- { key: player-aid, _id: playerAidJournal, name: Player Aid, markdown: packs/rules/player-aid.md }
- { key: small-fortune, name: Small Fortune, markdown: docs/guide/rules.md }
- { key: fortunes-die, name: "Fortune's Die Ability Scores", markdown: docs/guide/fortunes-die.md }
