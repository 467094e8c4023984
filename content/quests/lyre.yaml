quests:
  - id: lyre
    title: The Singer's lyre
    summary: He dropped it on the stairs. If he could play, she might hear where he is.
    when: met.singer or has.boneKey or completed.singer
    stages: [{until: completed.singer}]
objectives:
  - id: boneKey
    text: Find the Bone Key in the Ossuary.
    when: [met.singer, not has.boneKey]
    quest: lyre
  - id: lyre
    text: Unlock the door in the Bonecaller's Rotunda.
    when: [has.boneKey, not has.lyre, not completed.singer]
    quest: lyre
  - id: singer
    text: Bring the lyre to the Singer, in the library.
    when: has.lyre
    quest: lyre
