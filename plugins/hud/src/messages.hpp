#pragma once

#include "layout.hpp"

#include <kata/controls.hpp>

namespace kata::hud {

struct MessageSettings {
  float time = 1;
  float timePerLetter = 0;
  int longest = 1;

  static constexpr std::array rules{between("time", 0.5, 60), between("timePerLetter", 0, 1),
                                    between("longest", 1, 100'000)};
};
KATA_STRUCT(MessageSettings, (time, timePerLetter, longest));

struct Message {
  std::vector<std::string> pages;
  int page = 0;
  Ticks age = 0;                   ///< of the page
  TextSize size = TextSize::SMALL; ///< that its pages were wrapped for
};
KATA_STRUCT(Message, (pages, page, age, size));

/// The prompt at the top right, where there is least to hide, and under it the status messages.
/// A message too long for its panel turns pages.
class Messages {
public:
  Messages(Context& game, const Colors& colors, Canvas& canvas, const KeyNames& keys,
           const MessageSettings& settings);

  /// These return the highest y that is free beneath.
  int paint(int top);
  int paintPrompt() const;
  void forget() { messages_.clear(); }

private:
  void add(std::string_view text);
  void age();
  void paintPanel(Name tag, Text lines, TextSize size, Rect place, float opacity = 1) const;
  float secondsFor(const Message& message) const;

  Context& game_;
  const Colors& colors_;
  Canvas& canvas_;
  const KeyNames& keys_;
  MessageSettings settings_;
  std::vector<Message> messages_;
};

} // namespace kata::hud
