// What the program does for devtools.

#include "support/probes.hpp"

#include "session/inspector.hpp"

#include <kata/events/devices.hpp>

#include <sstream>

namespace kata::test {
namespace {

class Inspecting : public testing::Test {
protected:
  bool watchingEnables(std::string_view game, std::vector<std::string> disable = {}) {
    const tool::Setup setup{.home = buildFolder(),
                            .game = here.write("game.yaml", game),
                            .disable = std::move(disable),
                            .watch = true};
    return tool::assemble(setup, session.documents, session.diagnostics.problems)
        .plan.isOn("devtools");
  }

  /// Whether events are copied and plugins timed, after that key.
  bool inspectsAfter(Name key) {
    Bus& bus = session.driver().bus;
    bus.publishes<KeyTyped>();
    bus.publish(KeyTyped{{}, key});
    bus.flush();
    session.kernel().tick();
    return session.diagnostics.activity.timed;
  }

  Scratch here;
  std::ostringstream terminal;
  tool::Inspector inspector;
  tool::Session session{terminal};
};

TEST_F(Inspecting, WatchSwitchesDevtoolsOnUnlessItHasBeenSwitchedOff) {
  EXPECT_TRUE(watchingEnables("extends: default\n"));
  EXPECT_FALSE(watchingEnables("extends: default\nplugins: {devtools: false}\n"));
  EXPECT_FALSE(watchingEnables("extends: default\n", {"devtools"}));
}

TEST_F(Inspecting, TheInspectorRunsOnlyWhileTheStreamOrTheTimesShow) {
  tool::Setup setup = here.sessionSetup();
  setup.enable = {"devtools"};
  inspector.offerIn(setup, session);
  ASSERT_TRUE(session.load(setup)) << terminal.str();
  inspector.begin();
  session.start(tool::Session::Opening::NOTHING);
  EXPECT_FALSE(inspectsAfter("F1"));
  for (const Name key : {"F5", "F6"}) {
    EXPECT_TRUE(inspectsAfter(key));
    EXPECT_FALSE(inspectsAfter(key));
  }
}

} // namespace
} // namespace kata::test
