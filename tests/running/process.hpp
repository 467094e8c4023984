#pragma once

#include "support/probes.hpp"

#include <csignal>

namespace kata::test {

/// The executable, running beside the test in a scratch folder, with no display and no real home.
class Process {
public:
  Process(const Scratch& here, const std::string& arguments);
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  /// Waits until a file of the scratch folder holds this text. False if the process ends first.
  /// Its standard error is err.txt.
  testing::AssertionResult writes(const std::string& file, std::string_view text);
  void send(int signal) const;
  /// Waits for it. The status after a signal is minus that signal.
  Outcome end();

private:
  bool running(int options);

  std::filesystem::path folder_;
  pid_t id_ = 0;
  std::optional<int> status_;
};

/// `katabasis play` with fixture plugins. One called `window` stands in for the real one.
class Played : public testing::Test {
protected:
  /// Adds a plugin, as `Scratch::plugin` does, and switches it on in game.yaml.
  void plugin(const std::string& id, const std::string& fixture, const std::string& more = "");
  /// `script` is a list of {at: tick, to: plugin, what: order}; hazard.cpp lists the orders.
  void window(const std::string& script = "[]");
  /// The shipped game's saving and menus, in a room with nothing in it.
  void withSaves();
  /// The whole shipped game, but for its window and sound. Call it first.
  void shippedGame();
  /// A plugin in the player's own folder, as `Scratch::plugin` makes them.
  void install(const std::string& id, const std::string& fixture, const std::string& more = "");
  /// Writes the player's choices for game.yaml, as in "{bard: true}".
  void choose(const std::string& choices);

  Process start(const std::string& more = "");
  Outcome play(const std::string& more = "") { return start(more).end(); }
  Outcome run(const std::string& arguments) { return Process(here, arguments).end(); }
  std::string file(const std::string& name) const { return contentsOf(here.path / name); }

  std::string saved() const { return file("me/saves/games/test/slot1.json"); }
  std::string log() const { return file("me/logs/katabasis.log"); }

  Scratch here;
  std::string game = "id: test\ncampaign: false\npluginDirs: [mods]\nplugins:\n";
};

/// Puts another build in the place of a plugin's library, as a linker does.
void rebuild(const Scratch& here, const std::string& library, const std::string& fixture);

} // namespace kata::test
