#pragma once

#include "input/key_names.hpp"
#include "screen/x_connection.hpp"

namespace kata::display {

/// The keyboard by its places, which SFML does not tell: it names a key by what that types. Use it
/// under `guardX`.
class XKeyboard {
public:
  struct Stroke {
    std::string key; ///< empty when the focus has gone, and every key with it
    bool down = false;
    bool alt = false;
  };

  explicit XKeyboard(const XConnection& connection);

  /// Call it again for each new window.
  void listenTo(sf::WindowHandle window) const;
  /// Since the last call. A key that repeats goes down again without coming up.
  std::vector<Stroke> poll();
  /// As of the last `poll`.
  const KeyboardLayout& layout() const { return layout_; }

private:
  void readLayout();

  void* display_;
  int layoutEvent_ = 0;
  std::map<unsigned, std::string> names_; // by keycode
  KeyboardLayout layout_;
};

} // namespace kata::display
