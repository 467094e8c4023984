#pragma once

#include "desktop/desktop.hpp"
#include "input/key_names.hpp"

namespace kata::display {

/// The keyboard by its places, which SFML does not tell: it names a key by what that types. Use it
/// under `guardDesktop`.
class Keyboard {
public:
  struct Stroke {
    std::string key; ///< empty when the focus has gone, and every key with it
    bool down = false;
    bool alt = false;
  };

  explicit Keyboard(const Desktop& desktop);
  ~Keyboard();
  Keyboard(const Keyboard&) = delete;
  Keyboard& operator=(const Keyboard&) = delete;

  /// Call it again for each new window.
  void listenTo(sf::WindowHandle window);
  /// Since the last call. A key that repeats goes down again without coming up.
  std::vector<Stroke> poll();
  /// As of the last `poll`.
  const KeyboardLayout& layout() const { return layout_; }

private:
  struct Source; // of the system's key events

  void readLayout();

  std::unique_ptr<Source> source_;
  std::map<unsigned, std::string> names_; // by keycode
  KeyboardLayout layout_;
};

} // namespace kata::display
