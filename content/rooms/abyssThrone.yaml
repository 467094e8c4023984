# The Demon's hall. It has no tight corner, so that there is always a way out of a smash. Each
# quarter of its health raises lamps that ward it, which draws the player out to where it breathes.
title: The Throne of the Abyss
theme: abyss
map: {region: abyss, x: 1, y: 4}
shutsDoors: true
grace: 2
layout: |
  #############################
  #############################
  ##########...,,,...##########
  #######......,,,......#######
  #####........,,,........#####
  ####.....................####
  ###.......................###
  ###...#...............#...###
  ###.......................###
  ###.......................###
  ###.......................###
  ###...#...............#...###
  ###.......................###
  ####.....................####
  #####........,,,........#####
  #######......,,,......#######
  ##########...,,,...##########
  #############################
  #############################
entryPoints:
  - {id: south, x: 14, y: 4.5}
exits:
  - {id: back, x: 14, y: 2, to: abyss5, entry: north}
  - id: onward
    x: 14
    y: 17
    to: selection
    entry: abyss
    requiresClear: true
    when: has.sistersName
    lockedMessage: Not without her name.
enemySpawns:
  - id: demon
    kind: demon
    x: 14
    y: 9
    with:
      triggers:
        - id: firstLamps
          when: $self.health <= 0.75 * $self.maxHealth
          publish:
            - spawnEntity: {entity: $new, kind: wardLamp, x: 4, y: 9, source: $self}
            - spawnEntity: {entity: $new, kind: wardLamp, x: 24, y: 9, source: $self}
            - spawnEntity: {entity: $new, kind: cinder, x: 8, y: 14, source: $self}
            - spawnEntity: {entity: $new, kind: cinder, x: 20, y: 14, source: $self}
        - id: secondLamps
          when: $self.health <= 0.5 * $self.maxHealth
          publish:
            - changeBreathAttack: {entity: $self, count: 5}
            - spawnEntity: {entity: $new, kind: wardLamp, x: 8, y: 14, source: $self}
            - spawnEntity: {entity: $new, kind: wardLamp, x: 20, y: 14, source: $self}
            - spawnEntity: {entity: $new, kind: wardLamp, x: 14, y: 3, source: $self}
            - spawnEntity: {entity: $new, kind: ker, x: 14, y: 15, source: $self}
        - id: lastLamps
          when: $self.health <= 0.25 * $self.maxHealth
          publish:
            - changeBreathAttack: {entity: $self, count: 7}
            - spawnEntity: {entity: $new, kind: wardLamp, x: 7, y: 4, source: $self}
            - spawnEntity: {entity: $new, kind: wardLamp, x: 21, y: 4, source: $self}
            - spawnEntity: {entity: $new, kind: wardLamp, x: 4, y: 12, source: $self}
            - spawnEntity: {entity: $new, kind: wardLamp, x: 24, y: 12, source: $self}
            - spawnEntity: {entity: $new, kind: cinder, x: 8, y: 14, source: $self}
            - spawnEntity: {entity: $new, kind: cinder, x: 20, y: 14, source: $self}
        - id: embers
          every: 3.5
          when: [$self.health <= 0.5 * $self.maxHealth, $self.health > 0]
          publish:
            launchProjectile:
              {source: $self, faction: $self.faction, x: $self.x, y: $self.y, height: 4,
               direction: {x: $player.x - $self.x, y: $player.y - $self.y},
               range: "distance($self, $player)", speed: "distance($self, $player) / 1.2",
               blastRadius: 1.2, damage: 14, damageType: fire, via: attack,
               look: {image: images/ember.atlas, animation: ember, impact: burst, glow: "#ff9a40c0"}}
onCleared:
  - setFact: {name: named.sister, value: false}    # an ending had with the Demon away does not count
  - checkpoint: {restorePoint: After the Demon}
triggers:
  - id: prize
    requiresClear: true
    publish: {spawnItem: {entity: $new, itemId: sistersName, x: 14, y: 9, pickup: abyssThrone/prize}}
  - id: ending
    requiresClear: true
    when: &found [has.sistersName, not named.sister]
    publish: {startCutscene: {cutsceneId: ending}}
  # The cutscene sets named.sister, so this is reached only where nothing can play it.
  - id: endingUntold
    requiresClear: true
    when: *found
    publish: [{setFact: {name: named.sister}}, checkpoint, endGame]
props:
  - {prop: hunger, x: 14, y: 9}
  - {prop: eye, x: 12, y: 17}
  - {prop: eye, x: 16, y: 17}
  - {prop: eye, x: 8, y: 16}
  - {prop: eye, x: 20, y: 16}
  - {prop: eye, x: 5, y: 15}
  - {prop: eye, x: 23, y: 15}
  - {prop: eye, x: 3, y: 13}
  - {prop: eye, x: 25, y: 13}
  - {prop: crystal, x: 10, y: 16}
  - {prop: crystal, x: 18, y: 16}
  - {prop: crystal, x: 10, y: 2}
  - {prop: crystal, x: 18, y: 2}
  - {prop: crystal, x: 3, y: 6}
  - {prop: crystal, x: 25, y: 6}
  - {prop: bittenStele, x: 5, y: 4}
  - {prop: bittenStele, x: 23, y: 4}
  - {prop: lostName, x: 10.5, y: 12.2, when: not defeated.demon}
  - {prop: lostName, x: 17.5, y: 12.2, when: not defeated.demon}
  - {prop: lostName, x: 10.5, y: 5.8, when: not defeated.demon}
  - {prop: lostName, x: 17.5, y: 5.8, when: not defeated.demon}
  - {prop: lostName, x: 8.4, y: 9, when: not defeated.demon}
  - {prop: lostName, x: 19.6, y: 9, when: not defeated.demon}
  - {prop: fissure, x: 4.5, y: 9}
  - {prop: fissure, x: 23.5, y: 9.4}
  - {prop: fissure, x: 8, y: 4.4}
  - {prop: fissure, x: 20.4, y: 13.6}
  - {prop: pages, x: 11, y: 14.6}
  - {prop: pages, x: 17.4, y: 14.4}
  - {prop: pages, x: 7.4, y: 6}
  - {prop: pages, x: 21, y: 12}
  - {prop: pages, x: 4.6, y: 11.6}
  - {prop: pages, x: 20, y: 4.2}
  - {prop: skull, x: 8, y: 13.2}
  - {prop: skull, x: 23.4, y: 7.6}
  - {prop: skull, x: 11.4, y: 3.2}
