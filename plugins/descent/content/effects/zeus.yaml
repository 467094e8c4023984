# The boons that apply these do their work, since only a boon knows its rank.
effects:
  - id: underStorm
    name: Storm
    seconds: 6
    refresh: extend
    look: {image: &art images/descent/zeus.atlas, animation: cloud, lift: 1.15}
    icon: {image: *art, animation: icon_storm}
    color: "#ffe27a"
    sound: sounds/descent/zeus/storm.wav
  - id: amberCharged
    name: Charged
    seconds: 5
    look: {image: *art, animation: charged, lift: 0.3}
    color: "#ffe27a"
    sound: sounds/descent/zeus/charge.wav
