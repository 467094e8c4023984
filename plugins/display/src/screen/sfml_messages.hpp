#pragma once

#include <SFML/System/Err.hpp>

#include <sstream>

namespace kata::display {

/// While it lives, what SFML would print on the terminal is kept here instead.
class SfmlMessages {
public:
  SfmlMessages() : terminal_(sf::err().rdbuf(&kept_)) {}
  ~SfmlMessages() { sf::err().rdbuf(terminal_); }
  SfmlMessages(const SfmlMessages&) = delete;
  SfmlMessages& operator=(const SfmlMessages&) = delete;

  std::string text() const {
    std::string all = kept_.str();
    return all.erase(all.find_last_not_of('\n') + 1);
  }

private:
  std::stringbuf kept_;
  std::streambuf* terminal_;
};

} // namespace kata::display
