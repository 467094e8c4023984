#pragma once
// Runs real plugin libraries, headless, inside a test. Link `kata::testing`.

#include <kata/context.hpp>
#include <kata/detail/copy.hpp>
#include <kata/math.hpp>

namespace kata {

struct TestSetup {
  /// Just these and what they require.
  std::vector<std::string> plugins;
  /// YAML, as under a scenario's `settings`: "enemies: {rat: {speed: 0}}".
  std::string settings;
  /// A room's id, or a room in YAML. If empty, no game is started.
  std::string room;
  /// Further content and patches, as path and YAML.
  std::map<std::string, std::string> documents;
  /// Further folders of plugin folders, and of content. The shipped plugins and those that the
  /// test's own project builds are always found.
  std::vector<std::string> pluginDirs;
  std::vector<std::string> contentDirs;
  std::uint64_t seed = 1;
  /// Where host plugins keep the player's files. If empty, they keep nothing.
  std::string userDir;
  /// Opens on the title screen, as `katabasis play` does, and not in `room`.
  bool title = false;
  /// Leaves out even what `plugins` require. The test stands in for those: it publishes what they
  /// would, and sees what they would be asked.
  bool alone = false;
  /// How long `send` and `tap` let the game answer.
  Ticks answerTicks = 1;
  /// As with `--language`.
  std::string language;
};

/// An event that happened. Its text and lists live as long as the game.
template <class E>
struct Seen : E {
  Ticks atTick = 0;
  Name publisher;
};

/// A game in which the test is one more plugin. What the test publishes arrives in the next tick's
/// `input` phase. Nothing needs declaring.
class TestGame {
public:
  /// Throws, with every problem in its message, if the game cannot start.
  explicit TestGame(const TestSetup& setup);
  ~TestGame();

  void tick(Ticks count = 1);
  void wait(float seconds) { tick(toTicks(seconds)); }
  /// Ticks until `done()` is true, and returns false if it is not within that time.
  bool waitUntil(const std::function<bool()>& done, float seconds);
  /// The number of ticks so far.
  Ticks ticks() const;

  /// Publishes an event, or retains state.
  template <Event E>
  void publish(const E& event) {
    bus().publishDescribed(eventTypeOf<E>(), &event);
  }
  template <State S>
  void withdraw(const S& value) {
    bus().publishDescribed(eventTypeOf<S>(), &value, true);
  }
  /// Publishes these together, and lets the setup's `answerTicks` pass.
  template <Event... E>
  void send(const E&... events) {
    (publish(events), ...);
    awaitAnswer();
  }
  Entity mint(Entity parent = {}) { return bus().mint(parent); }
  /// Mints an entity and publishes `spawnEntity` for it.
  Entity spawn(Name kind, Vec2 at);
  /// A target for a game that has no `combat` or `physics`: a fighter that stays as it is put.
  Entity dummy(Name faction, Vec2 at, float health = 100);
  /// One key press that means all of these actions.
  void press(List<Name> actions);
  void press(Name action) { press(List<Name>(&action, 1)); }
  /// Presses, and lets the setup's `answerTicks` pass.
  void tap(List<Name> actions);
  void tap(Name action) { tap(List<Name>(&action, 1)); }
  void hold(Name action);
  void release(Name action);

  /// Retained state, borrowed until the next tick. The arguments are those of `Bus`.
  template <State S, class... Key>
  const S* get(Key... key) {
    bus().reads<S>();
    return bus().get<S>(key...);
  }
  template <State S, class... Key>
  Retained<S> all(Key... key) {
    bus().reads<S>();
    return bus().all<S>(key...);
  }
  bool exists(Entity entity) { return bus().exists(entity); }
  /// No entity if there is none.
  Entity player();
  /// These throw if the entity has none.
  Vec2 position(Entity entity);
  float health(Entity entity);

  /// Every such event, or change of state, since the start or `forget`.
  template <Event E>
  std::vector<Seen<E>> seen() {
    std::vector<Seen<E>> events;
    eachSeen(eventTypeOf<E>(), [&](const void* event, Ticks at, Name from) {
      events.push_back({detail::as<E>(event), at, from});
    });
    return events;
  }
  /// The `text` of each of those.
  template <Event E>
  std::vector<std::string> texts() {
    std::vector<std::string> found;
    for (const E& event : seen<E>()) found.push_back(event.text.str());
    return found;
  }
  void forget();

  /// All that a plugin remembers, as JSON.
  std::string snapshot(const std::string& plugin);
  /// One number for all that gameplay plugins remember and retain.
  std::string stateHash();
  /// Replaces a plugin with a new instance that carries on from its snapshot, as a hot reload does.
  /// Throws, with the problems in its message, if that cannot be done.
  void reload(const std::string& plugin);
  /// The warnings and errors reported so far, as they would be printed.
  std::string problems() const;

private:
  struct Running;

  Bus& bus();
  void awaitAnswer();
  void eachSeen(const KataEventType& type,
                const std::function<void(const void*, Ticks, Name)>& visit);

  std::unique_ptr<Running> running_;
};

} // namespace kata
