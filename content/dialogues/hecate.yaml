# The cue raises her three gifts (cutscenes/hecate_gifts.yaml) while she speaks of them.
speakers:
  - {id: hecate, name: Hecate, atlas: images/portraits.atlas, animation: hecate, color: "#e0a3f5", pitch: 0.9}
  - {id: hero, name: You, atlas: images/portraits.atlas, animation: hero, color: "#f2bf47"}
lines:
  - speaker: hecate
    when: not completed.hecate
    text: I once lit the way for a mother who was looking for her daughter. You walk as she did.
    goto: meeting
  - speaker: hecate
    when: defeated.demon
    text: I lit her to the boat myself. She talked the whole way.
    goto: again
  - speaker: hecate
    when: opened.abyss
    text: My torches do not reach the Abyss. What you take from me, you must carry there.
    goto: again
  - speaker: hecate
    when: defeated.coven
    text: That coven swore by my name. Thank you for saving me the walk.
    goto: again
  - speaker: hecate
    when: defeated.cerberus
    text: The hound sleeps. Dogs are dear to me, so I am glad it was someone who was sorry.
    goto: again
  - speaker: hecate
    text: Back at the crossroads. Most people are.

  - id: again
    speaker: hecate
    cue: true
    text: The veil, the fire or the last stand. Choose again.
    publish: {openShop: {shopId: hecate}}
    end: complete

  - id: meeting
    speaker: hero
    text: Did she find her?
  - speaker: hecate
    text: For half of each year. It was more than most get.
  - speaker: hecate
    cue: true
    text: Three roads, three gifts. To walk unseen. To strike all who stand around you. To stay on your feet when you should fall.
  - speaker: hecate
    text: "You may hold one at a time, and call on it with {key:ability}. Come back when you regret your choice."
    publish: {openShop: {shopId: hecate}}
