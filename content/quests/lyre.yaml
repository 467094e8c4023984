objectives:
  - id: boneKey
    text: Find the Bone Key in the Ossuary.
    when: [met.singer, not has.boneKey]
  - id: lyre
    text: Unlock the door in the Bonecaller's Rotunda.
    when: [has.boneKey, not has.lyre, not completed.singer]
  - id: singer
    text: Bring the lyre to the Singer, in the library.
    when: has.lyre
