#include "window.hpp"

#include "sfml_messages.hpp"
#include "viewport.hpp"

#include <SFML/Graphics/Sprite.hpp>

#include <thread>

namespace kata::display {

Window::Window(const WindowSettings& settings, const Log& log)
    : period_(Clock::duration(std::chrono::seconds(1)) / settings.framesPerSecond) {
  const SfmlMessages messages;
  window_.create(sf::VideoMode(settings.width, settings.height),
                 sf::String::fromUtf8(settings.title.begin(), settings.title.end()));
  window_.setKeyRepeatEnabled(false);
  // SFML 2.5 centres by the screen's width on both axes. With no window manager to put that right,
  // the window hangs off the bottom.
  const sf::VideoMode screen = sf::VideoMode::getDesktopMode();
  const int spare = static_cast<int>(screen.height) - settings.height;
  if (window_.getPosition().y > spare)
    window_.setPosition({window_.getPosition().x, std::max(spare / 2, 0)});
  if (!messages.text().empty()) log.debug(messages.text());
}

void Window::present(sf::RenderTexture& canvas) {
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

void Window::pace() {
  // A late frame is not made up for by hurrying the next ones.
  due_ = std::max(due_ + period_, Clock::now());
  std::this_thread::sleep_until(due_);
}

std::optional<sf::Event> Window::poll() {
  sf::Event event{};
  return window_.pollEvent(event) ? std::optional(event) : std::nullopt;
}

} // namespace kata::display
