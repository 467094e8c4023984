#include "sound/score.hpp"

namespace kata::baker {

const std::string_view standardInstruments = R"(
instrument lyre
  pluck 2.2 lowpass 4200>1800 highpass 90
  pluck 1.6 ratio 1.0025 lowpass 2400 highpass 90 gain 0.3
  noise 0.04 bandpass 420 resonance 2 gain 0.15
end
instrument kithara
  pluck 0.55 lowpass 5200>1500 highpass 120 drive 1.5
  noise 0.025 bandpass 1500 gain 0.15
end
instrument bass
  pluck 0.35 held lowpass 1100>420
  sine 0.25 held attack 0.008 gain 0.45
end
instrument aulos
  reed 0.13 held attack 0.04 vibrato 5.3 0.2 rough 0.04 tremolo 5.3 0.1 lowpass 2100 resonance 1.3
  saw 0.12 held attack 0.06 ratio 1.003 vibrato 4.9 0.16 bandpass 1300 gain 0.22
  noise 0.1 held attack 0.02 bandpass 2300 resonance 1.2 gain 0.035
end
instrument syrinx
  triangle 0.25 held attack 0.07 vibrato 4.8 0.15 rough 0.05 tremolo 4.8 0.2 lowpass 2600
  noise 0.2 held attack 0.05 bandpass 1900 gain 0.05
  noise 0.09 attack 0.015 bandpass 1300 resonance 1.5 gain 0.2
end
instrument salpinx
  saw 0.2 held attack 0.05 rough 0.05 vibrato 5 0.08 lowpass 800>2000>1500>900 resonance 1.1
  saw 0.2 held attack 0.07 ratio 0.997 rough 0.05 lowpass 1100 gain 0.4
end
instrument choir
  saw 1.2 held attack 0.55 ratio 0.996 vibrato 4.6 0.14 rough 0.12 vowel o>a>o lowpass 2800 gain 0.55
  saw 1.2 held attack 0.65 ratio 1.004 vibrato 5.4 0.14 rough 0.12 vowel u>o>u lowpass 2800 gain 0.55
  triangle 1.2 held attack 0.6 rough 0.06 lowpass 900 gain 0.5
end
instrument drone
  saw 3 held attack 1.2 lowpass 330>620>330 rough 0.03 gain 0.8
  saw 3 held attack 1.4 ratio 1.004 lowpass 520>300>520 rough 0.03 gain 0.35
  sine 3 held attack 1.2 ratio 2 tremolo 0.23 0.5 gain 0.25
end
instrument chime
  bell 1.6
end
instrument gong
  bell 5 attack 0.006 lowpass 2200>500
  bell 4 attack 0.25 ratio 1.47 tremolo 2.5 0.4 lowpass 1800 gain 0.35
  noise 0.12 lowpass 500 gain 0.4
end
instrument drum
  sine 0.42 pitch 128>74>66>62>60
  sine 0.16 pitch 215>165 gain 0.45
  noise 0.07 bandpass 620 gain 0.35
end
instrument tap
  sine 0.09 pitch 410>330 gain 0.7
  noise 0.08 bandpass 1900>1400 gain 0.7
end
instrument krotala
  sine 0.07 fm 2.7 1.2 attack 0.001
  noise 0.025 bandpass 2300 resonance 2 gain 0.5
end
instrument sistrum
  noise 0.11 attack 0.012 bandpass 6200 resonance 2
  crackle 0.14 pitch 260 bandpass 4700 resonance 25 gain 0.6
end
)";

} // namespace kata::baker
