quenched: 2
when: [has.lampadTorch, not lampad.vigil]
blessing: {stat: DAMAGE_TAKEN, factor: 0.8}
publish: {setFact: {name: lampad.vigil}}
