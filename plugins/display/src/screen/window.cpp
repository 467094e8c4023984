#include "screen/window.hpp"

#include "screen/sfml_messages.hpp"
#include "screen/viewport.hpp"

#include <kata/events/preferences.hpp>

#include <SFML/Graphics/Sprite.hpp>
#include <fmt/format.h>

#include <sstream>
#include <thread>

namespace kata::display {
namespace {

constexpr const char* sizePreference = "windowSize";

// Each pixel of the canvas keeps its own colour but where its edge falls within one of the
// window's, which alone is blended. So none looks wider than its neighbour, and none is blurred.
constexpr const char* scalingShader = R"(
uniform sampler2D canvas;
uniform vec2 size;
uniform float scale;
void main() {
  vec2 at = gl_TexCoord[0].xy * size;
  vec2 edge = floor(at + 0.5);
  gl_FragColor = texture2D(canvas, (edge + clamp((at - edge) * scale, -0.5, 0.5)) / size);
})";

} // namespace

Window::Window(Context& game, const Desktop& desktop, WindowSettings settings, bool fullscreen)
    : game_(game), desktop_(desktop), settings_(std::move(settings)) {
  recallSize();
  setFullscreen(fullscreen);
  if (!scaler_.loadFromMemory(scalingShader, sf::Shader::Fragment))
    throw std::runtime_error("the graphics driver cannot draw the game: it needs OpenGL 2.1");
  scaler_.setUniform("canvas", sf::Shader::CurrentTexture);
  scaler_.setUniform("size", sf::Vector2f(canvasSize.x, canvasSize.y));
}

// The screen may be smaller than it was, or than the standard size.
void Window::recallSize() {
  int width = settings_.width;
  int height = settings_.height;
  if (const auto* kept = game_.bus.get<Preference>(Name(sizePreference))) {
    char by = 0;
    if (!(std::istringstream(kept->value.str()) >> width >> by >> height) ||
        std::tolower(by) != 'x') {
      game_.log.warning(fmt::format(
          "the preference '{}: {}' is no size, so the standard one is used\n  write it as in "
          "1280x720, or delete its line from settings.yaml",
          sizePreference, kept->value.view()));
      width = settings_.width;
      height = settings_.height;
    }
  }
  const sf::VideoMode screen = sf::VideoMode::getDesktopMode();
  const auto within = [](int length, int least, unsigned most) {
    return std::max(most == 0 ? length : std::min(length, static_cast<int>(most)), least);
  };
  settings_.width = within(width, canvasWidth / 4, screen.width);
  settings_.height = within(height, canvasHeight / 4, screen.height);
}

void Window::noteSize(sf::Vector2u size) {
  const auto [width, height] = sf::Vector2i(size);
  if (fullscreen_ || (width == settings_.width && height == settings_.height)) return;
  settings_.width = width;
  settings_.height = height;
  game_.bus.publish(SetPreference{sizePreference, fmt::format("{}x{}", width, height)});
}

void Window::setWholeScale(bool wanted) {
  if (std::exchange(wholeScale_, wanted) != wanted) refreshAt_ = {};
}

bool Window::setFullscreen(bool wanted) {
  if (std::exchange(wantsFullscreen_, wanted) == wanted && window_.isOpen()) return false;
  const bool fullscreen = wanted && canFillScreen();
  if (fullscreen == fullscreen_ && window_.isOpen()) return false;
  open(fullscreen);
  return true;
}

// Given a mode that is not listed, SFML takes the first that is, even from an empty list.
bool Window::canFillScreen() {
  const SfmlMessages unheard;
  if (sf::VideoMode::getDesktopMode().isValid()) return true;
  if (!std::exchange(warnedOfModes_, true))
    game_.log.warning("the display offers no video mode for fullscreen, so the game stays in a "
                      "window. Maximise that, or switch fullscreen off");
  return false;
}

void Window::probe() {
  if (Clock::now() < probeAt_) return;
  probeAt_ = Clock::now() + std::chrono::seconds(1);
  if (std::exchange(wakeful_, false)) desktop_.keepAwake();
  desktop_.probeWindow(window_.getSystemHandle());
}

void Window::open(bool fullscreen) {
  const SfmlMessages messages;
  const std::string& title = settings_.title;
  window_.create(fullscreen ? sf::VideoMode::getDesktopMode()
                            : sf::VideoMode(settings_.width, settings_.height),
                 sf::String::fromUtf8(title.begin(), title.end()),
                 fullscreen ? sf::Style::Fullscreen : sf::Style::Default);
  fullscreen_ = fullscreen;
  pointerShown_ = true;
  refreshAt_ = {};
  if (!fullscreen) keepOnScreen();
  setIcon();
  if (!messages.text().empty()) game_.log.debug(messages.text());

  const SfmlMessages refusal; // SFML tells in no other way, and only the first time
  window_.setVerticalSyncEnabled(true);
  synced_ = synced_ && refusal.text().empty();
  const double rate = desktop_.refreshRate();
  pacing_ = Pacing(settings_.framesPerSecond, rate, synced_);
  game_.log.info(fmt::format("the monitor shows {:.0f} frames a second, {} vertical sync", rate,
                             synced_ ? "with" : "with no"));
}

// SFML 2.5 centres by the screen's width on both axes. With no window manager to put that right,
// the window hangs off the bottom.
void Window::keepOnScreen() {
  const int spare = static_cast<int>(sf::VideoMode::getDesktopMode().height) - settings_.height;
  if (window_.getPosition().y > spare)
    window_.setPosition({window_.getPosition().x, std::max(spare / 2, 0)});
}

void Window::setIcon() {
  const auto file = game_.content.locate(settings_.icon);
  if (sf::Image icon; file && icon.loadFromFile(*file))
    window_.setIcon(icon.getSize().x, icon.getSize().y, icon.getPixelsPtr());
}

void Window::showPointer(bool shown) {
  if (std::exchange(pointerShown_, shown) != shown) window_.setMouseCursorVisible(shown);
}

Vec2 Window::toCanvas(Vec2 point) const {
  return fitCanvas(xy(window_.getSize()), wholeScale_).toCanvas(point);
}

bool Window::needsPicture() const {
  return Clock::now() >= refreshAt_;
}

void Window::present(sf::RenderTexture& canvas) {
  refreshAt_ = Clock::now() + std::chrono::seconds(2);
  const Vec2 size = xy(window_.getSize());
  const Viewport viewport = fitCanvas(size, wholeScale_);
  const bool uneven = viewport.scale != std::floor(viewport.scale);
  canvas.setSmooth(uneven);
  sf::RenderStates states(sf::BlendNone);
  if (uneven && viewport.scale > 1) {
    scaler_.setUniform("scale", viewport.scale);
    states.shader = &scaler_;
  }
  sf::Sprite picture(canvas.getTexture());
  picture.setPosition(viewport.corner.x, viewport.corner.y);
  picture.setScale(viewport.scale, viewport.scale);

  window_.setView(sf::View({0, 0, size.x, size.y}));
  if (canvasSize * viewport.scale != size) window_.clear();
  window_.draw(picture, states);
  window_.display();
  presented_ = true;
}

void Window::pace(bool resting) {
  std::this_thread::sleep_until(
      pacing_.next(Clock::now(), std::exchange(presented_, false), resting));
}

std::optional<sf::Event> Window::poll() {
  sf::Event event{};
  if (!window_.pollEvent(event)) return std::nullopt;
  if (event.type == sf::Event::Resized || event.type == sf::Event::GainedFocus) refreshAt_ = {};
  if (event.type == sf::Event::Resized) noteSize(window_.getSize());
  return event;
}

} // namespace kata::display
