#include <kata/testing.hpp>

#include "reload/reloader.hpp"
#include "session/event_log.hpp"
#include "session/hashes.hpp"
#include "session/inspector.hpp"

#include <kata/events/combat.hpp>
#include <kata/events/input.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/spawning.hpp>
#include <kata/json.hpp>

#include <sstream>

namespace kata {
namespace detail {
// CMake writes these for each build that links kata::testing.
const char* testHome();
const char* testPlugins(); // a folder a line
} // namespace detail

struct TestGame::Running {
  std::ostringstream terminal;
  tool::Inspector inspector;
  tool::Session session{terminal};
  std::optional<tool::Reloader> reloader;
  std::optional<tool::EventLog> log;
  Ticks answerTicks = 1;
};

TestGame::TestGame(const TestSetup& test) : running_(std::make_unique<Running>()) {
  running_->answerTicks = test.answerTicks;
  tool::Session& session = running_->session;
  kernel::Documents& documents = session.documents;
  tool::Setup setup{.home = detail::testHome(),
                    .pluginDirs = {test.pluginDirs.begin(), test.pluginDirs.end()},
                    .contentDirs = {test.contentDirs.begin(), test.contentDirs.end()},
                    .only = documents.parse(toJson(test.plugins), "plugins"),
                    .settings = documents.parse(test.settings, "settings"),
                    .room = documents.parse(test.room, "room"),
                    .run = {.seed = test.seed, .dataDir = test.userDir, .configDir = test.userDir}};
  std::istringstream folders(detail::testPlugins());
  for (std::string folder; std::getline(folders, folder);) setup.pluginDirs.emplace_back(folder);
  setup.language = test.language;
  setup.ignoresRequirements = test.alone;
  for (const auto& [path, text] : test.documents)
    setup.documents[path] = documents.parse(text, path);
  running_->inspector.offerIn(setup, running_->session);
  if (!session.load(setup)) throw std::runtime_error(problems());
  running_->inspector.begin();
  running_->reloader.emplace(session);
  running_->log.emplace(session.kernel(), [](const kernel::Layout&) { return true; });
  using enum tool::Session::Opening;
  session.start(test.title ? TITLE : setup.room ? NEW_GAME : NOTHING);
}

TestGame::~TestGame() = default;

Bus& TestGame::bus() {
  return running_->session.driver().bus;
}

void TestGame::tick(Ticks count) {
  bus().flush();
  for (Ticks i = 0; i < count; ++i) {
    running_->reloader->serve();
    running_->session.kernel().tick();
  }
}

void TestGame::awaitAnswer() {
  tick(running_->answerTicks);
}

bool TestGame::waitUntil(const std::function<bool()>& done, float seconds) {
  for (Ticks left = toTicks(seconds); !done(); --left) {
    if (left == 0) return false;
    tick();
  }
  return true;
}

Ticks TestGame::ticks() const {
  return running_->session.kernel().ticks();
}

Entity TestGame::spawn(Name kind, Vec2 at) {
  const Entity entity = mint();
  publish(SpawnEntity{entity, kind, at.x, at.y});
  return entity;
}

Entity TestGame::dummy(Name faction, Vec2 at, float health) {
  const Entity entity = mint();
  publish(Position{entity, at.x, at.y});
  publish(Fighter{entity, faction, health});
  publish(UpdateHealth{entity, health});
  publish(UpdateMaxHealth{entity, health});
  return entity;
}

void TestGame::press(List<Name> actions) {
  running_->session.press(actions);
}
void TestGame::tap(List<Name> actions) {
  press(actions);
  awaitAnswer();
}
void TestGame::hold(Name action) {
  publish(ActionHeld{action});
}
void TestGame::release(Name action) {
  withdraw(ActionHeld{action});
}

Entity TestGame::player() {
  const Entity last = running_->session.player();
  return exists(last) ? last : Entity{};
}

Vec2 TestGame::position(Entity entity) {
  if (const auto* position = get<Position>(entity)) return xy(*position);
  throw std::out_of_range("this entity has no position\n" + problems());
}

float TestGame::health(Entity entity) {
  if (const auto* health = get<UpdateHealth>(entity)) return health->health;
  throw std::out_of_range("this entity has no health\n" + problems());
}

void TestGame::eachSeen(const KataEventType& type,
                        const std::function<void(const void*, Ticks, Name)>& visit) {
  const KataHost& host = bus().host();
  const std::uint32_t id = host.declare(host.context, &type, KATA_READS);
  if (id == 0) throw std::runtime_error(problems());
  const kernel::Layout& own = running_->session.kernel().layouts()[id];
  tool::EventLog& log = *running_->log;
  for (const auto& [layout, event, tick, publisher] : log.entries)
    if (layout->channel == own.channel)
      visit(layout->as(own, event, 1, log.arena), tick, publisher);
}

void TestGame::forget() {
  running_->log->entries.clear();
}

std::string TestGame::snapshot(const std::string& plugin) {
  return running_->session.kernel().snapshot(plugin);
}

std::string TestGame::stateHash() {
  return tool::stateHash(running_->session.kernel());
}

void TestGame::reload(const std::string& plugin) {
  if (!running_->reloader->refresh({plugin})) throw std::runtime_error(problems());
}

std::string TestGame::problems() const {
  return running_->terminal.str();
}

} // namespace kata
