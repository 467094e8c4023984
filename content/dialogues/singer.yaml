# The side quest. Every talk but the one that returns the lyre ends incomplete, so he can be asked
# again. Its objectives are in quests/lyre.yaml.
speakers:
  - {id: singer, name: The Singer, atlas: images/portraits.atlas, animation: singer, color: "#bccbd6", pitch: 1.15}
  - {id: hero, name: You, atlas: images/portraits.atlas, animation: hero, color: "#f2bf47"}
lines:
  - speaker: singer
    when: has.lyre
    text: That is mine. That is my... you have been carrying it by the strings.
    goto: returned
  - speaker: singer
    when: has.boneKey
    text: That is the key! It fits the door in the rotunda, in the Ossuary. Mind the floor.
    end: incomplete
  - speaker: singer
    when: met.singer
    text: The key is in a pit, west of the Ossuary's stacks. I would go myself, but I have a history of turning round.
    end: incomplete

  - speaker: singer
    text: You came down for someone. So did I. I got her as far as the last step.
  - speaker: hero
    text: What happened?
  - speaker: singer
    text: I checked.
  - speaker: singer
    text: I dropped my lyre on the stairs. The coven keeps it in the Ossuary, behind a door with a key of bone. If I could play, she might hear where I am.
    set: met.singer
    end: incomplete

  - id: returned
    speaker: singer
    text: Still in tune. It always was the steadier of us.
  - speaker: singer
    text: Take these. The queen gave them to me for the road, and I was not hungry. And when you go up, friend, do not check.
    publish:
      - takeItem: {itemId: lyre}
      - giveItem: {itemId: pomegranateSeed, count: 2}
