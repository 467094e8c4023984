#include <kata/events/plugins.hpp>
#include <kata/events/screen.hpp>
#include <kata/testing.hpp>
#include <kata/text.hpp>

#include <gmock/gmock.h>

namespace kata {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Notices : public testing::Test {
protected:
  /// With its line breaks undone. All of it must lie on the canvas, over any menu.
  std::string screen() {
    std::string all;
    for (const ScreenText& it : game.all<ScreenText>()) {
      const auto lines = std::ranges::count(it.text.view(), '\n') + 1;
      EXPECT_GE(it.x, 0);
      EXPECT_LE(it.x + textWidth(it.text.view(), it.size), canvasWidth);
      EXPECT_LE(it.y + lines * fontMetrics(it.size).lineHeight, canvasHeight);
      EXPECT_GT(it.order, 100'000);
      all += it.text.str() + ' ';
    }
    std::ranges::replace(all, '\n', ' ');
    return all;
  }

  TestGame game{{.plugins = {"notices", "physics", "combat", "facts"}, .answerTicks = 4}};
};

TEST_F(Notices, AStoppedPluginIsNamedWithItsWholeReasonAlsoDuringAPause) {
  std::string reason = "{plugin} {} threw:";
  for (int i = 0; i < 60; ++i) reason += " word" + std::to_string(i);
  game.send(Pause{}, StopPlugin{"facts", reason});
  EXPECT_THAT(screen(), AllOf(HasSubstr("The plugin facts has stopped"), HasSubstr(reason)));
  game.wait(30);
  EXPECT_EQ(screen(), "");
  EXPECT_TRUE(game.all<ScreenBox>().empty());
}

TEST_F(Notices, AReasonLongerThanTheScreenStaysOnIt) {
  game.send(StopPlugin{"facts", std::string(20'000, 'x')}, StopPlugin{"combat"});
  EXPECT_THAT(screen(), AllOf(HasSubstr("x…"), HasSubstr("more to come")));
}

TEST_F(Notices, ThoseThatDoNotFitWaitTheirTurn) {
  for (int i = 0; i < 9; ++i) game.publish(PluginStopped{"p" + std::to_string(i), "it broke"});
  game.send();
  EXPECT_THAT(screen(), AllOf(HasSubstr("p0"), HasSubstr("more to come"), Not(HasSubstr("p8"))));
  EXPECT_TRUE(game.waitUntil([&] { return screen().find("p8") != std::string::npos; }, 30));
}

TEST_F(Notices, AFailedReloadIsExplainedUntilOneSucceeds) {
  game.send(ReloadPlugin{"fax"});
  EXPECT_THAT(screen(), AllOf(HasSubstr("Not reloaded"), HasSubstr("'fax'")));
  game.send(ReloadPlugin{"facts"}, ReloadPlugin{"combat"});
  EXPECT_THAT(screen(), AllOf(HasSubstr("Reloaded"), HasSubstr("facts"), HasSubstr("combat"),
                              Not(HasSubstr("Not reloaded"))));
}

TEST_F(Notices, APluginThatIsBackIsNoLongerSaidToHaveStopped) {
  game.send(StopPlugin{"facts"});
  game.send(StartPlugin{"facts"});
  EXPECT_THAT(screen(), AllOf(HasSubstr("Reloaded facts"), Not(HasSubstr("stopped"))));
}

TEST(NoticesInAGame, TheyLeaveTheStateHashAsItIs) {
  const auto hashOf = [](std::vector<std::string> plugins) {
    TestGame game({.plugins = std::move(plugins),
                   .room = R"({layout: "....\n....", entryPoints: [{id: start, x: 1, y: 1}]})"});
    game.publish(ReloadFailed{"it is broken"});
    game.wait(0.5F);
    EXPECT_TRUE(game.player());
    return game.stateHash();
  };
  EXPECT_EQ(hashOf({"player", "notices"}), hashOf({"player"}));
}

} // namespace
} // namespace kata
