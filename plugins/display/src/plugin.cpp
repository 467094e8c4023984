// Hears `frame`, and draws all that drawing.hpp, flourishes.hpp, camera.hpp and screen.hpp
// describe. Publishes only what the player does, so a run with a window plays out like one without.

#include "frame_times.hpp"
#include "key_map.hpp"
#include "overlay.hpp"
#include "window.hpp"
#include "world.hpp"
#include "x_connection.hpp"

#include <kata/events/input.hpp>
#include <kata/plugin.hpp>

#include <fmt/format.h>

namespace kata::display {

class Display {
public:
  explicit Display(Context& game)
      : game_(game), settings_(game.settings<Settings>()),
        keys_(settings_.keys, game.settingsNode()["keys"], game.problems), world_(game, settings_) {
    game.bus.publishes<ActionPressed, ActionHeld, KeyLabel, Quit>();
    game.bus.reads<ScreenBox, ScreenImage, ScreenText>();
    game.bus.on<Frame>([this](const Frame& frame) {
      draw(frame);
      window_->pace();
      // After the sleep, so that keys reach the very next tick.
      while (const auto event = window_->poll()) handle(*event);
    });
  }

  void check() {
    for (const char* font : {normalFont, boldFont})
      if (!game_.content.exists(font))
        game_.problems.error({}, fmt::format("the font '{}' is missing", font),
                             "install the package fonts-terminus-otb and build the game again");
  }

  void start() {
    const auto connection = connectToDisplay();
    window_.emplace(settings_.window, game_.log);
    studio_.emplace(game_, settings_.lighting);
    for (const auto& [action, label] : keys_.labels()) game_.bus.retain(KeyLabel{action, label});
  }

  void stop() {
    game_.log.info(fmt::format(
        "{} frames drawn: mean {:.1f} ms, 99th percentile {:.1f} ms, {:.1f} draw calls a frame",
        times_.frames(), times_.mean(), times_.percentile(99), times_.drawCalls()));
    studio_.reset();
    window_.reset();
  }

private:
  void draw(const Frame& frame) {
    const auto began = std::chrono::steady_clock::now();
    realTime_ += frame.seconds;
    world_.draw(*studio_, frame, realTime_);
    drawOverlay(game_.bus, *studio_, realTime_);
    studio_->painter.finish();
    window_->present(studio_->painter.canvas());
    const std::chrono::duration<double, std::milli> work = std::chrono::steady_clock::now() - began;
    times_.add(work.count(), studio_->painter.drawCalls() + 1);
  }

  void handle(const sf::Event& event) {
    switch (event.type) {
      case sf::Event::KeyPressed: press(keys_.press(event.key.code)); break;
      case sf::Event::KeyReleased: release(keys_.release(event.key.code)); break;
      case sf::Event::LostFocus: release(keys_.releaseAll()); break;
      case sf::Event::Closed: game_.bus.publish(Quit{}); break;
      default: break;
    }
  }

  void press(const std::vector<Name>& actions) {
    for (const Name action : actions) game_.bus.retain(ActionHeld{action});
    if (!actions.empty()) game_.bus.publish(ActionPressed{actions});
  }

  void release(const std::vector<Name>& actions) {
    for (const Name action : actions) game_.bus.withdraw<ActionHeld>(action);
  }

  Context& game_;
  Settings settings_;
  KeyMap keys_;
  World world_;
  std::optional<Window> window_;
  std::optional<Studio> studio_;
  FrameTimes times_;
  double realTime_ = 0;
};

} // namespace kata::display

KATA_PLUGIN(kata::display::Display);
