// Hears `frame`, and draws all that drawing.hpp, flourishes.hpp, camera.hpp and screen.hpp
// describe. Publishes only what the player does, so a run with a window plays out like one without.

#include "desktop/desktop.hpp"
#include "desktop/guard.hpp"
#include "input/devices.hpp"
#include "screen/frame_times.hpp"
#include "screen/idle.hpp"
#include "screen/overlay.hpp"
#include "screen/sfml_messages.hpp"
#include "screen/window.hpp"
#include "world/world.hpp"

#include <kata/definitions.hpp>
#include <kata/events/plugins.hpp>
#include <kata/plugin.hpp>
#include <kata/text.hpp>

#include <fmt/format.h>

namespace kata::display {

class Display {
public:
  explicit Display(Context& game)
      : game_(game), settings_(game.settings<Settings>()),
        fullscreen_(game, "fullscreen", settings_.fullscreen),
        scaling_(game, "scaling", settings_.scaling),
        gameSpeed_(game, "gameSpeed", settings_.gameSpeed), devices_(game, settings_),
        world_(game, settings_), idle_(settings_.window.restAfter) {
    game.bus.publishes<GameSpeed>();
    game.bus.on<Settle>([this](const Settle&) { assist(); });
    stirOn<ScreenBox, ScreenImage, ScreenText>();
    game.bus.on<ContentChanged>([this](const ContentChanged& e) { forget(e); });
    game.bus.on<Frame>([this](const Frame& frame) { useDisplay([&] { show(frame); }); });
  }
  ~Display() { close(); }
  Display(const Display&) = delete;
  Display& operator=(const Display&) = delete;

  void check() {
    Images images(game_);
    if (const Node icon = game_.settingsNode()["window"]["icon"]; isAtlas(icon.text()))
      game_.problems.error(icon, "an icon is one picture, and this is an atlas", "name a PNG file");
    else
      images.check(icon, settings_.window.icon);
    for (const char* mark : Marks::all)
      images.check(game_.settingsNode()["reading"]["image"], settings_.reading.image.str(), mark);
    const auto fonts = std::make_shared<FontFiles>(game_.content);
    fonts->check(game_.problems);
    onMention(game_, "texts", [this, fonts](std::string_view text, Node where) {
      fonts->checkText(text, where, game_.problems);
    });
    onMention(game_, "files", [this](std::string_view path, Node file) {
      checkImage(game_, std::string(path), file);
    });
  }

  void start() {
    useDisplay([this] {
      desktop_ = std::make_unique<Desktop>();
      devices_.start(*desktop_);
    });
    for (const OfferedOption* option : {&fullscreen_, &scaling_, &gameSpeed_}) option->offer();
    world_.offerOptions();
  }

  void stop() {
    game_.log.info(fmt::format(
        "{} frames drawn: mean {:.1f} ms, 99th percentile {:.1f} ms, {:.1f} draw calls a frame",
        times_.frames(), times_.mean(), times_.percentile(99), times_.drawCalls()));
    close();
  }

private:
  void assist() {
    const float share = gameSpeed_.chosen().value;
    if (std::exchange(speed_, share) != share) game_.bus.retain(GameSpeed{"assist", share});
  }

  template <State... S>
  void stirOn() {
    (game_.bus.on<S>([this](const S&) { idle_.stir(); }), ...);
    (game_.bus.onWithdrawn<S>([this](const S&) { idle_.stir(); }), ...);
  }

  /// All use of X and OpenGL goes through here. Losing the display is like closing the window.
  void useDisplay(const std::function<void()>& work) {
    if (lost_) return;
    const auto failure = guardDesktop(work);
    if (!failure) return;
    const bool neverOpened = !window_;
    abandon();
    if (neverOpened && !failure->gone) throw noWindow(failure->what);
    game_.log.warning(fmt::format("{}, so the game ends", failure->what));
    game_.bus.publish(Quit{});
  }

  void close() {
    if (!desktop_) return;
    const auto failure = guardDesktop([this] {
      graphics_.reset();
      window_.reset();
      desktop_.reset();
    });
    if (failure) abandon();
  }

  /// Their destructors would talk to a display that is not there.
  void abandon() {
    lost_ = true;
    std::ignore = graphics_.release();
    std::ignore = window_.release();
    std::ignore = desktop_.release();
  }

  void show(const Frame& frame) {
    Window& window = openWindow();
    window.setWholeScale(scaling_.chosen().value > 0);
    if (devices_.focused() && (!world_.standsStill() || devices_.padTouched())) window.keepAwake();
    window.probe();
    if (!graphics_) graphics_ = std::make_unique<Graphics>(game_, settings_);
    draw(frame, window, *graphics_);
    window.pace(idle_.resting());
    // After the sleep, so that keys reach the very next tick.
    devices_.poll(window, world_.aimsFrom());
  }

  /// Not before the first frame, by when the player's choice of fullscreen is known.
  Window& openWindow() {
    const bool fullscreen = fullscreen_.chosen().value > 0;
    if (!window_) {
      desktop_->probeServer(); // SFML aborts if it has gone since the start
      const SfmlMessages messages;
      window_ = std::make_unique<Window>(game_, *desktop_, settings_.window, fullscreen);
      devices_.listenTo(*window_);
      if (!messages.text().empty()) game_.log.debug(messages.text());
    } else if (window_->setFullscreen(fullscreen)) {
      devices_.listenTo(*window_);
    }
    return *window_;
  }

  void draw(const Frame& frame, Window& window, Graphics& graphics) {
    const auto began = std::chrono::steady_clock::now();
    if (!world_.standsStill()) idle_.stir();
    if (!idle_.wantsFrame(frame.seconds) && !window.needsPicture()) return;
    world_.draw(graphics, frame, devices_.aim());
    drawOverlay(game_.bus, graphics,
                {idle_.clock(), world_.flashes(), world_.subjects(), settings_.reading.hudOpacity});
    world_.drawMarks(graphics, devices_.aim());
    if (graphics.textures.cluttered()) return forgetArt();
    graphics.textures.endFrame(began);
    const bool changed = graphics.painter.finish();
    if (changed && idle_.resting()) idle_.stir();
    if (!changed && !window.needsPicture()) return;
    window.present(graphics.painter.canvas());
    const std::chrono::duration<double, std::milli> work = std::chrono::steady_clock::now() - began;
    times_.add(work.count(), graphics.painter.drawCalls() + 1);
  }

  void forget(const ContentChanged& change) {
    const auto isArt = [](Text path) {
      return path.view().ends_with(".png") || isAtlas(path.view()) ||
             path.view().starts_with("fonts/");
    };
    if (std::ranges::any_of(change.paths, isArt)) useDisplay([this] { forgetArt(); });
  }

  /// Shared sheets cannot give room back, so all the art is loaded again as it is next wanted.
  void forgetArt() {
    graphics_.reset();
    world_.forgetPictures();
    idle_.stir();
  }

  Context& game_;
  Settings settings_;
  OfferedOption fullscreen_;
  OfferedOption scaling_;
  OfferedOption gameSpeed_;
  float speed_ = 1;
  Devices devices_;
  World world_;
  Idle idle_;
  std::unique_ptr<Desktop> desktop_;
  std::unique_ptr<Window> window_;
  std::unique_ptr<Graphics> graphics_;
  bool lost_ = false;
  FrameTimes times_;
};

} // namespace kata::display

KATA_PLUGIN(kata::display::Display);
