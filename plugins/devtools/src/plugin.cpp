// While everything is switched off it hears the function keys, and returns at once from `settle`.
// All else that it shows comes from retained state and from the inspector, which is then off.

#include "overlays.hpp"
#include "panels.hpp"

#include <kata/controls.hpp>
#include <kata/format.hpp>
#include <kata/plugin.hpp>

namespace kata::devtools {
namespace {

const KataInspector& inspectorOf(const KataHost& host) {
  const void* table = host.extension(host.context, "inspector", 1);
  if (!table) throw std::runtime_error("this program offers no extension 'inspector', version 1");
  return *static_cast<const KataInspector*>(table);
}

template <class T>
std::span<const T> spanOf(KataList list) {
  return {static_cast<const T*>(list.data), list.count};
}

constexpr int consolePriority = 500'000;

class Devtools {
public:
  explicit Devtools(Context& game)
      : game_(game), bus_(game.bus), settings_(game.settings<Settings>()),
        console_(game, settings_.keys, switches_, stream_), overlays_(game, settings_.colors),
        canvas_(game), panels_(canvas_, settings_), pointer_(bus_, "console", {}) {
    game.memory.transient("switches", switches_);
    game.memory.transient("watching", watching_);
    bus_.publishes<Pause, TypingWanted>();
    bus_.on<KeyTyped>([this](const KeyTyped& e) { press(e); });
    bus_.on<Settle>([this](const Settle& e) {
      if (switches_.any() || awake_) settle(e);
    });
  }

  void check() {
    std::vector<std::string> free;
    for (int i = 1; i <= 12; ++i) free.push_back(fmt::format("F{}", i));
    for (const auto& [use, key] : game_.settingsNode()["keys"].entries())
      if (std::erase(free, key.text()) == 0)
        game_.problems.error(key, fmt::format("'{}' is no free function key", key.text()),
                             "give each of these a key of its own, from F1 to F12");
  }

  void resume() { awake_ = true; }
  void stop() { watch(false); }

private:
  void press(const KeyTyped& typed) {
    const Keys& keys = settings_.keys;
    awake_ = true;
    for (const auto& [key, flag] : {std::pair(keys.console, &switches_.console),
                                    {keys.colliders, &switches_.colliders},
                                    {keys.paths, &switches_.paths},
                                    {keys.sight, &switches_.sight},
                                    {keys.time, &switches_.time},
                                    {keys.events, &switches_.events},
                                    {keys.pause, &switches_.paused}})
      if (typed.key == key) *flag = !*flag;
    if (typed.key == keys.step) switches_.step(switches_.steps + 1);
    if (typed.key == "Escape") switches_.console = false;
    if (switches_.console) console_.type(typed);
  }

  void settle(const Settle& now) {
    awake_ = switches_.any();
    holdOrStep();
    if (switches_.console) {
      bus_.retain(TypingWanted{"console"});
      pointer_.claim({"pointer"}, consolePriority);
    } else {
      bus_.withdraw<TypingWanted>(Name("console"));
      pointer_.release();
    }
    inspect();

    overlays_.draw(switches_, now.paused);
    if (switches_.events) panels_.drawStream(stream_, switches_);
    if (switches_.time) panels_.drawTimes(times_);
    if (switches_.paused) panels_.drawPaused(now.now, switches_.console);
    if (switches_.console) panels_.drawConsole(console_);
    canvas_.finish();
  }

  /// What a host retains now decides the next tick, so each withdrawal lets exactly one run.
  void holdOrStep() {
    if (switches_.paused && switches_.steps == 0)
      bus_.retain(Pause{.tag = "devtools"});
    else
      bus_.withdraw<Pause>(Name("devtools"));
    switches_.steps = switches_.paused ? std::max(0, switches_.steps - 1) : 0;
  }

  void inspect() {
    watch(switches_.events || switches_.time);
    if (!switches_.time) times_ = {};
    if (!watching_) return;
    const KataInspector& inspector = inspectorOf(bus_.host());
    const auto sightings = spanOf<KataSighting>(inspector.sightings(inspector.self));
    if (switches_.events) stream_.take(sightings, {switches_.filter, settings_.quiet}, game_.id);
    if (switches_.time) times_.take(spanOf<KataTiming>(inspector.timings(inspector.self)));
  }

  void watch(bool on) {
    if (std::exchange(watching_, on) == on) return;
    const KataInspector& inspector = inspectorOf(bus_.host());
    inspector.watch(inspector.self, on ? 1 : 0);
  }

  Context& game_;
  Bus& bus_;
  Settings settings_;
  Switches switches_;
  Stream stream_;
  Timings times_;
  Console console_;
  Overlays overlays_;
  Canvas canvas_;
  Panels panels_;
  Controls pointer_;   ///< keeps clicks from what lies under the console, as typing keeps the keys
  bool awake_ = false; ///< something may still have to be taken off the screen
  bool watching_ = false;
};

} // namespace
} // namespace kata::devtools

KATA_PLUGIN(kata::devtools::Devtools);
