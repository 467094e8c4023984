#include "screen/window.hpp"

#include "screen/sfml_messages.hpp"
#include "screen/viewport.hpp"

#include <SFML/Graphics/Sprite.hpp>

#include <thread>

namespace kata::display {

Window::Window(Context& game, WindowSettings settings, bool fullscreen)
    : game_(game), settings_(std::move(settings)),
      period_(Clock::duration(std::chrono::seconds(1)) / settings_.framesPerSecond) {
  setFullscreen(fullscreen);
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

void Window::probe(const XConnection& connection) {
  if (Clock::now() < probeAt_) return;
  probeAt_ = Clock::now() + std::chrono::seconds(1);
  connection.probeWindow(window_.getSystemHandle());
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
  return fitCanvas(xy(window_.getSize())).toCanvas(point);
}

bool Window::needsPicture() const {
  return Clock::now() >= refreshAt_;
}

void Window::present(sf::RenderTexture& canvas) {
  refreshAt_ = Clock::now() + std::chrono::seconds(2);
  const Vec2 size = xy(window_.getSize());
  const Viewport viewport = fitCanvas(size);
  canvas.setSmooth(viewport.scale < 1);
  sf::Sprite picture(canvas.getTexture());
  picture.setPosition(viewport.corner.x, viewport.corner.y);
  picture.setScale(viewport.scale, viewport.scale);

  window_.setView(sf::View({0, 0, size.x, size.y}));
  if (canvasSize * viewport.scale != size) window_.clear();
  window_.draw(picture, sf::BlendNone);
  window_.display();
}

void Window::pace(bool resting) {
  constexpr Clock::duration doze = std::chrono::milliseconds(50); // shorter than a tap on a pad
  // A late frame is not made up for by hurrying the next ones.
  due_ = std::max(due_ + (resting ? std::max(period_, doze) : period_), Clock::now());
  std::this_thread::sleep_until(due_);
}

std::optional<sf::Event> Window::poll() {
  sf::Event event{};
  if (!window_.pollEvent(event)) return std::nullopt;
  if (event.type == sf::Event::Resized || event.type == sf::Event::GainedFocus) refreshAt_ = {};
  return event;
}

} // namespace kata::display
