// Hears `playSound` and `settle`, and plays what sound.hpp describes. It publishes only its
// options.

#include "device.hpp"
#include "effects.hpp"
#include "tracks.hpp"

#include <kata/definitions.hpp>
#include <kata/events/camera.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/plugins.hpp>
#include <kata/events/rooms.hpp>
#include <kata/plugin.hpp>

#include <algorithm>

namespace kata::audio {

class Audio {
public:
  explicit Audio(Context& game)
      : game_(game), settings_(game.settings<Settings>()), clips_(game),
        masterVolume_(game, "masterVolume", settings_.masterVolume),
        musicVolume_(game, "musicVolume", settings_.musicVolume),
        effectsVolume_(game, "effectsVolume", settings_.effectsVolume) {
    game.bus.reads<Music, CameraFocus, Position, RoomGrid>();
    game.bus.on<PlaySound>([this](const PlaySound& e) { hear(e); });
    game.bus.on<ContentChanged>([this](const ContentChanged& e) {
      for (const Text path : e.paths) forget(path.view());
    });
    // Whoever hears `frame` is taken to have a window.
    game.bus.on<Settle>([this](const Settle&) { play(tickSeconds); });
  }

  void check() {
    onMention(game_, "files",
              [this](std::string_view path, Node file) { checkSound(game_, path, file); });
  }

  void start() {
    for (const auto* option : {&masterVolume_, &musicVolume_, &effectsVolume_}) option->offer();
    device_ = openDevice();
    if (!device_) {
      game_.problems.warning({}, "no sound device was found, so the game is silent",
                             "connect one and start again, or pass --mute");
      return;
    }
    effects_.emplace(clips_, settings_.voices);
    tracks_.emplace(clips_, settings_.crossFade);
  }

  void stop() {
    tracks_.reset();
    effects_.reset();
    device_.reset();
  }

private:
  struct Request {
    PlaySound event;
    std::optional<Vec2> at;
  };

  std::optional<Vec2> placeOf(Entity source) const {
    const auto* position = source ? game_.bus.get<Position>(source) : nullptr;
    return position ? std::optional(xy(*position)) : std::nullopt;
  }

  void hear(const PlaySound& event) {
    const bool sound = event.sound && isFinite({event.volume, event.pitch});
    if (device_ && sound && event.volume > 0 && event.pitch > 0)
      requests_.push_back({event, placeOf(event.source)});
  }

  /// The file is read again when it is next wanted.
  void forget(Name path) {
    if (!device_) return;
    effects_->forget(path);
    tracks_->forget(path);
    clips_.forget(path);
  }

  void play(float seconds) {
    if (!device_) return;
    const float master = gainOf(masterVolume_);
    tracks_->advance(trackToPlay(game_.bus.all<Music>()), seconds, master * gainOf(musicVolume_));
    effects_->advance(seconds, master * gainOf(effectsVolume_));
    playRequests();
  }

  /// Loudest first, because of several alike only the first is played.
  void playRequests() {
    const auto view = middleOfView(game_.bus);
    std::vector<std::pair<Bearing, PlaySound>> sounds;
    for (const auto& [event, heardAt] : std::exchange(requests_, {})) {
      // By now a shot's place has gone, and a newcomer's has only just come.
      const auto at = heardAt ? heardAt : placeOf(event.source);
      Bearing bearing = at && view ? bearingOf(*at - *view, settings_.hearing) : Bearing{};
      bearing.gain *= std::min(event.volume, 1.0F);
      sounds.emplace_back(bearing, event);
    }
    std::ranges::stable_sort(sounds, std::greater{}, [](const auto& it) { return it.first.gain; });
    for (const auto& [bearing, event] : sounds) {
      const float spread = event.source ? settings_.voices.pitchSpread : 0;
      const float pitch = event.pitch * (1 + spread * game_.random.range(-1.0F, 1.0F));
      effects_->play(event.sound, bearing, std::clamp(pitch, 0.1F, 10.0F));
    }
  }

  /// Squared, so that each step of the setting is heard as much the same change.
  static float gainOf(const OfferedOption& option) {
    const float value = std::clamp(option.chosen().value, 0.0F, 1.0F);
    return value * value;
  }

  Context& game_;
  Settings settings_;
  Clips clips_;
  OfferedOption masterVolume_;
  OfferedOption musicVolume_;
  OfferedOption effectsVolume_;
  Device device_;
  std::optional<Effects> effects_;
  std::optional<Tracks> tracks_;
  std::vector<Request> requests_;
};

} // namespace kata::audio

KATA_PLUGIN(kata::audio::Audio);
