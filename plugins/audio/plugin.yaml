id: audio
version: 1.1.0
description: Sound effects and music.
library: audio
provides: {options: [mute]} # --mute leaves it out
role: host
reloadable: false
patchable: [hearing, crossFade] # and not the volume
settings:
  voices:
    count: 32 # effects that can sound at once
    perSound: 4 # and copies of any one of them
    gap: 0.04 # seconds in which a sound that has just begun does not begin again
    pitchSpread: 0.05 # a sound with a source is played up to this share higher or lower
  hearing:
    pan: 0.6 # at the edge of the view: 0 is the middle, and 1 is one speaker alone
    near: 7 # units from the middle of the view within which a sound is at full strength
    halving: 9 # it is half as strong for each further stretch of this many
  crossFade: 1.5 # seconds from one track to the next

  masterVolume:
    page: Sound
    label: Volume
    order: 100
    standard: "100"
    choices: &tenths
      - {id: "0", label: "Off", value: 0}
      - {id: "10", label: 10%, value: 0.1}
      - {id: "20", label: 20%, value: 0.2}
      - {id: "30", label: 30%, value: 0.3}
      - {id: "40", label: 40%, value: 0.4}
      - {id: "50", label: 50%, value: 0.5}
      - {id: "60", label: 60%, value: 0.6}
      - {id: "70", label: 70%, value: 0.7}
      - {id: "80", label: 80%, value: 0.8}
      - {id: "90", label: 90%, value: 0.9}
      - {id: "100", label: 100%, value: 1}
  musicVolume: {page: Sound, label: Music, order: 110, standard: "70", choices: *tenths}
  effectsVolume: {page: Sound, label: Effects, order: 120, standard: "100", choices: *tenths}
