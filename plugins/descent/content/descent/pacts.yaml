pacts:
  - {id: hardHearts, name: Hard Hearts, text: Enemies have 30% more health., score: 15,
     enemies: {modifiers: {stat: max_health, factor: 1.3}}}
  - {id: heavyHands, name: Heavy Hands, text: Enemies deal 30% more damage., score: 20,
     enemies: {modifiers: {stat: damage_dealt, factor: 1.3}}}
  - {id: hotBlood, name: Hot Blood, text: Enemies move and attack 20% faster., score: 20,
     enemies: {modifiers: [{stat: move_speed, factor: 1.2}, {stat: attack_speed, factor: 1.2}]}}
  - {id: bronzeSkins, name: Bronze Skins, text: Each enemy turns aside the first blow., score: 10,
     enemies: {modifiers: {stat: damage_taken, blocks: true, charges: 1}}}
  - {id: fullHouse, name: Full House, text: Each wave is 35% larger., score: 20, budget: 1.35}
  - {id: longNight, name: Long Night, text: Each fight has one more wave., score: 15, waves: 1}
  - {id: oldNobility, name: Old Nobility, text: Most waves have an elite., score: 20, elites: 0.6}
  - {id: jealousGods, name: Jealous Gods, text: You are offered one boon fewer., score: 15, cards: -1}
  - {id: drought, name: Drought, text: There are no fountains., score: 10, without: [fountain]}
  - {id: thinThread, name: Thin Thread, text: You have 30% less health., score: 20,
     modifiers: {stat: max_health, factor: 0.7}}
  - {id: leadSandals, name: Lead Sandals, text: Your dash takes twice as long to return., score: 15,
     modifiers: {stat: dash_cooldown, factor: 2}}
  - {id: ferrymansRates, name: Ferryman's Rates, text: Everything costs 60% more., score: 5,
     modifiers: {stat: prices, factor: 1.6}}
  - id: openWounds
    name: Open Wounds
    text: Each wound leaves you reeling, so that the next hurts more.
    score: 25
    deed: sworn
    triggers:
      on: {hurt: {via: attack}}
      publish: {applyEffect: {target: $self, effect: reeling}}
