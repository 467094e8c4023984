#pragma once

#include <kata/events/devices.hpp>
#include <kata/events/game.hpp>
#include <kata/events/input.hpp>
#include <kata/events/screen.hpp>
#include <kata/testing.hpp>
#include <kata/text.hpp>
#include <menus/events.hpp>

#include <gmock/gmock.h>

namespace kata::menus {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Menus : public testing::Test {
protected:
  explicit Menus(const TestSetup& setup = {.plugins = {"menus"}}) : game(setup) {}

  template <class... E>
  void happen(const E&... events) {
    game.send(events...);
    game.forget();
  }
  void press(std::initializer_list<Name> actions) {
    for (const Name action : actions) {
      game.press(action);
      game.tick();
    }
  }
  void escape() {
    game.press({"cancel", "pause"});
    game.tick();
  }

  const ScreenText* find(Text words) {
    const auto texts = game.all<ScreenText>();
    const auto found = std::ranges::find(texts, words, &ScreenText::text);
    return found == texts.end() ? nullptr : &*found;
  }
  bool says(Text words) { return find(words) != nullptr; }
  /// The words from the top down, with their line breaks undone. All must lie on the canvas.
  std::string screen() {
    const auto retained = game.all<ScreenText>();
    std::vector<ScreenText> texts(retained.begin(), retained.end());
    std::ranges::sort(texts, {}, [](const ScreenText& it) { return std::pair(it.y, it.x); });
    std::string all;
    for (const ScreenText& it : texts) {
      const int width = textWidth(it.text.view(), it.size);
      const int left = it.x - width * static_cast<int>(it.align) / 2;
      const auto lines = std::ranges::count(it.text.view(), '\n') + 1;
      EXPECT_TRUE(left >= 0 && left + width <= canvasWidth && it.y >= 0 &&
                  it.y + lines * fontMetrics(it.size).lineHeight <= canvasHeight)
          << it.text.str();
      all += it.text.str() + '|';
    }
    std::ranges::replace(all, '\n', ' ');
    return all;
  }

  /// Moves the pointer to those words, or presses it there.
  template <class Pointer>
  void pointAt(Text words) {
    const ScreenText* text = find(words);
    ASSERT_NE(text, nullptr) << words.str() << " is not in " << screen();
    game.publish(Pointer{text->x, text->y + 6});
    game.tick();
  }
  void click(std::initializer_list<Text> labels) {
    for (const Text label : labels) pointAt<PointerPressed>(label);
  }

  bool blank() { return game.all<ScreenText>().empty() && game.all<ScreenImage>().empty(); }
  bool paused() { return !game.all<Pause>().empty(); }

  TestGame game;
};

} // namespace kata::menus
