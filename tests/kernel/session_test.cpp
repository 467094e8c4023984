// What needs the kernel itself in hand: frames, causes, memory and mappings.

#include "session/event_log.hpp"
#include "support/probes.hpp"

#include <cstdlib>

namespace {
std::size_t allocations = 0;
}

void* operator new(std::size_t size) {
  ++allocations;
  if (void* memory = std::malloc(size)) return memory;
  throw std::bad_alloc();
}
void operator delete(void* memory) noexcept {
  std::free(memory);
}
void operator delete(void* memory, std::size_t) noexcept {
  std::free(memory);
}

namespace kata::test {
namespace {

class Running : public testing::Test {
protected:
  kernel::Kernel& start(bool headless = true) {
    tool::Setup setup = mods.sessionSetup();
    setup.run.headless = headless;
    session.emplace(terminal);
    if (!session->load(setup)) throw std::runtime_error(terminal.str());
    session->kernel().observe([this](kernel::EventBus::Round runs) { record(runs); });
    session->start(tool::Session::Opening::NOTHING);
    lines.clear();
    return session->kernel();
  }

  void record(kernel::EventBus::Round runs) {
    for (const KataRun& run : recording ? runs : runs.first(0)) {
      const kernel::Layout& layout = session->kernel().layouts()[run.type];
      for (std::uint32_t i = 0; i < run.count; ++i) {
        names[run.seq + i] = layout.event.name;
        lines.push_back(run.cause != 0 ? names[run.seq + i] + '<' + names[run.cause]
                                       : names[run.seq + i]);
      }
    }
  }

  void send(const Order& order) {
    session->driver().bus.publishDescribed(eventTypeOf<Order>(), &order);
    session->kernel().tick();
  }

  Scratch mods;
  std::ostringstream terminal;
  bool recording = true;
  std::map<std::uint64_t, std::string> names;
  std::vector<std::string> lines;
  std::optional<tool::Session> session;
};

TEST_F(Running, EachPhasesCascadeDrainsBeforeTheNextAndEveryEventKnowsItsCause) {
  mods.plugin("a", "probe");
  start();
  send({"a", "pong"});
  EXPECT_THAT(lines, ElementsAre("order", "input", "pong<order", "report<pong", "think", "move",
                                 "resolve", "settle"));
}

TEST_F(Running, WhatAHostPublishesWaitsForTheNextInputPhase) {
  mods.plugin("window", "probe", "role: host\nsettings: {hearsFrames: true}");
  kernel::Kernel& kernel = start(false);
  EXPECT_TRUE(kernel.draws());
  kernel.frame(0, 0);
  kernel.drain();
  EXPECT_THAT(lines, IsEmpty());
  kernel.tick();
  EXPECT_THAT(lines, ElementsAre("pong", "input", "think", "move", "resolve", "settle"));
  kernel.tick();
  EXPECT_EQ(lines[6], "report<pong");
}

TEST_F(Running, LeavingHostsOutChangesNoEntityId) {
  mods.plugin("aWindow", "probe", "role: host");
  mods.plugin("b", "probe");
  std::vector<Entity> minted;
  for (const bool headless : {true, false}) {
    const tool::EventLog log(start(headless),
                             [](const auto& it) { return it.event.name == std::string("report"); });
    send({"b", "mint"});
    minted.push_back(detail::as<Report>(log.entries.at(0).event).entity);
  }
  EXPECT_EQ(minted[0], minted[1]);
}

TEST_F(Running, OnlyARunningGameplayPluginCountsAsListening) {
  mods.plugin("a", "probe");
  mods.plugin("window", "probe", "role: host");
  start(false);
  Bus& bus = session->driver().bus;
  bus.publishes<Ping, Report>();
  EXPECT_TRUE(bus.listens<Ping>());
  EXPECT_FALSE(bus.listens<Report>());
  send({"a", "throw"});
  EXPECT_FALSE(bus.listens<Ping>());
}

TEST_F(Running, TheGameEndsWithAMessageWhenAnEssentialPluginStops) {
  mods.plugin("a", "probe", "essential: true");
  mods.plugin("b", "probe");
  kernel::Kernel& kernel = start();
  send({"b", "throw"});
  EXPECT_FALSE(kernel.over());
  send({"a", "throw"});
  EXPECT_TRUE(kernel.over());
  EXPECT_THAT(terminal.str(), HasSubstr("told to; the game cannot go on without it"));
}

TEST_F(Running, ASteadyTickAllocatesNothing) {
  mods.plugin("sender", "traffic", "settings: {events: 1000, types: 8, entities: 50}");
  mods.plugin("receiver", "traffic", "settings: {receives: true}");
  recording = false;
  kernel::Kernel& kernel = start();
  for (int i = 0; i < 10; ++i) kernel.tick();
  const std::size_t before = allocations;
  for (int i = 0; i < 500; ++i) kernel.tick();
  EXPECT_EQ(allocations - before, 0);
  EXPECT_GT(before, 0);
  EXPECT_THAT(kernel.snapshot("receiver"), HasSubstr(fmt::format("\"sum\":{}", 510 * 1050)));
}

TEST(Unloading, EveryShippedPluginReallyUnmaps) {
  const std::string folder = std::filesystem::canonical(buildFolder() / "plugins");
  const auto mappings = [] { return contentsOf("/proc/self/maps"); };
  {
    std::ostringstream terminal;
    tool::Session session(terminal);
    ASSERT_TRUE(session.load({.home = buildFolder()})) << terminal.str();
    session.start(tool::Session::Opening::NEW_GAME);
    for (int i = 0; i < 30; ++i) session.kernel().tick();
    tool::Session withHosts(terminal);
    ASSERT_TRUE(withHosts.load({.home = buildFolder(), .run = {.headless = false}}))
        << terminal.str();
    EXPECT_THAT(mappings(),
                AllOf(HasSubstr(folder + "/enemies/libenemies.so"), HasSubstr("libdisplay.so")));
  }
  EXPECT_THAT(mappings(), Not(HasSubstr(folder)));
}

} // namespace
} // namespace kata::test
