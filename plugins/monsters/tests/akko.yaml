# Akko whistles up the Nameless, who fall when she does. Her death quickens her sisters.
plugins: [monsters, player]
room:
  layout: |
    ####################
    #..................#
    #..................#
    #..................#
    #..................#
    #..................#
    #..................#
    #..................#
    ####################
  entryPoints: [{id: start, x: 5, y: 4}]
steps:
  - publish:
      - spawnEntity: {entity: $akko, kind: akko, x: 11, y: 4}
      - spawnEntity: {entity: $mormo, kind: mormo, x: 17, y: 6, with: {behaviours: [{use: keepAway}]}}
  - state: {bossBar: {entity: $akko, title: The Coven, label: Akko}}
    within: 0.2
  - expect: {launchProjectile: {source: $akko, count: 3}}
    within: 8
  - expect: {spawnEntity: {entity: $dead, kind: nameless, source: $akko}}
    within: 12
  - publish: {dealDamage: {target: $akko, amount: 380}}
  - expect: {launchProjectile: {source: $akko, spread: 360}}
    within: 5
  - publish: {dealDamage: {target: $akko, amount: 380}}
  - expect: {entityDied: {entity: $dead}}
  - state: {statusEffect: {entity: $mormo, tag: akkosBreath}}
    within: 0.2
