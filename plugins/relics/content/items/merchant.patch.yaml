shops:
  - id: merchant
    wares:
      - {id: circesCup, price: 60}
      - {id: plutusPurse, price: 80}
      - {id: talaria, price: 120}
      - {id: atroposShears, price: 140, when: defeated.cerberus}
      - {id: damoclesSword, price: 160}
