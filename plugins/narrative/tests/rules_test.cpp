// The rules that need no game: paging, typing and layout.

#include "dialogue/box_layout.hpp"
#include "dialogue/paging.hpp"

#include <gmock/gmock.h>

#include <random>

namespace kata::narrative {
namespace {

using testing::ElementsAre;

TEST(Paging, APageEndsWithASentenceIfThatLeavesItHalfFull) {
  EXPECT_THAT(paginate("One two three. Go on and on", 80, 2, TextSize::NORMAL),
              ElementsAre("One two\nthree.", "Go on and\non"));
  EXPECT_THAT(paginate("No. One two three four", 80, 2, TextSize::NORMAL),
              ElementsAre("No. One\ntwo three", "four"));
}

TEST(Paging, AnyTextFitsItsPagesAndLosesNothing) {
  const std::array pieces{"a",       "word",  " ",    " ",       "\n", ". ",
                          "κάθοδος", "спуск", "冥府", "e\u0301", "\t"};
  const auto ink = [](std::string text) {
    std::erase_if(text, [](char c) { return c == ' ' || c == '\n' || c == '\t'; });
    return text;
  };
  std::mt19937 random(1);
  for (int round = 0; round < 400; ++round) {
    std::string text;
    for (auto n = random() % 150; n > 0; --n) text += pieces[random() % pieces.size()];
    const int width = 24 + static_cast<int>(random() % 400);
    const int rows = 1 + static_cast<int>(random() % 4);
    const auto pages = paginate(text, width, rows, TextSize::LARGE);
    for (const std::string& page : pages) {
      ASSERT_TRUE(isUtf8(page)) << text;
      ASSERT_LE(textWidth(page, TextSize::LARGE), width) << text;
      ASSERT_LT(std::ranges::count(page, '\n'), rows) << text;
      ASSERT_EQ(ink(page).empty(), ink(text).empty()) << text;
    }
    ASSERT_EQ(ink(joinLines(pages)), ink(text));
  }
}

TEST(Paging, TextThatCannotBePagedIsCutWithAnEllipsis) {
  EXPECT_THAT(linesWithin("abcde fghij", 40, 1, TextSize::NORMAL), ElementsAre("abcd…"));
}

TEST(Typing, ShowsWholeCharactersAndRestsAfterASentence) {
  Typewriter text{{"Ω.\nДа"}};
  std::vector<std::string> shown;
  while (text.typing()) {
    text.type(60.5F, {.sentenceRest = 2});
    shown.emplace_back(text.typed());
  }
  EXPECT_THAT(shown, ElementsAre("Ω", "Ω.\n", "Ω.\n", "Ω.\n", "Ω.\nД", "Ω.\nДа"));
}

TEST(Typing, APauseHoldsItUpWhereItStands) {
  Typewriter text{.pages = {"ab cd"}, .rests = {{2, 0.5F}}};
  for (int tick = 0; tick < 25; ++tick) text.type(60.5F, {});
  EXPECT_EQ(text.typed(), "ab");
  for (int tick = 0; tick < 12; ++tick) text.type(60.5F, {});
  EXPECT_EQ(text.typed(), "ab cd");
}

TEST(Layout, PortraitsOfAnySizeFitTheFrameInProportion) {
  const auto fitted = [](Vec2 art) {
    Speaker speaker;
    speaker.portraitSize = art;
    const Rect area = portraitArea(speaker);
    return std::pair(area.width, area.height);
  };
  EXPECT_EQ(fitted({64, 64}), std::pair(64, 64));
  EXPECT_EQ(fitted({24, 30}), std::pair(48, 60));
  EXPECT_EQ(fitted({256, 128}), std::pair(64, 32));
}

} // namespace
} // namespace kata::narrative
