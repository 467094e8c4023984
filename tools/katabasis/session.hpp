#pragma once

#include "kernel/kernel.hpp"

#include <kata/context.hpp>

namespace kata::tool {

/// Which game to assemble, and how.
struct Setup {
  std::filesystem::path home; ///< holds the shipped plugins/ and content/
  std::filesystem::path game; ///< the shipped game if empty
  std::vector<std::string> enable;
  std::vector<std::string> disable;
  std::vector<std::filesystem::path> pluginDirs;
  std::vector<std::filesystem::path> contentDirs;
  Node only;     ///< a list of plugins to run in place of the game's, beside its windowed hosts
  Node settings; ///< by plugin, over the game's
  Node room;     ///< where to start: an id, or a room written in place
  std::map<std::string, Node> documents;
  kernel::RunOptions run;
  /// The player's own plugins. A mistake in one that is off keeps no game from starting.
  std::filesystem::path userPlugins;
  /// What the player has switched on or off: over the game, and under the command line.
  std::map<std::string, bool> chosen;
  bool ignoresRequirements = false; ///< for a test that stands in for the plugins required
};

/// A game as its files now describe it.
struct Assembly {
  kernel::Game game;
  kernel::Plan plan;
};

/// Reads the manifests. Mistakes are reported.
Assembly assemble(const Setup& setup, kernel::Documents& documents, Problems& problems);

/// One run of one game: its manifests, its content and the kernel.
class Session {
public:
  explicit Session(std::ostream& terminal);
  ~Session();

  /// Loads and checks everything. Returns whether there has been no error.
  bool load(const Setup& wanted);

  enum class Opening { NOTHING, TITLE, NEW_GAME };
  BOOST_DESCRIBE_NESTED_ENUM(Opening, NOTHING, TITLE, NEW_GAME)
  /// Starts the plugins, and opens the game before the first tick.
  void start(Opening opening);

  bool loaded() const { return kernel_.has_value(); }
  // These need `load`.
  kernel::Kernel& kernel() { return *kernel_; }
  /// Publishes as the player's hands would: into the next tick's `input` phase.
  Context& driver() { return *driver_; }
  /// Likewise, for what the program itself has to say.
  Bus& announcer() { return announcer_->bus; }
  void press(List<Name> actions);
  /// The player's entity, or else the last that there was.
  Entity player();
  /// The content folders of a game, as they now are.
  kernel::Resources mount(const Assembly& from);

  /// Calls `handler(event, origin)` for each such event, while its round is being delivered.
  template <Event E, class F>
  void on(F handler) {
    kernel::EventBus& bus = kernel_->bus();
    kernel_->observe([&bus, type = bus.typeOf<E>(), handler](kernel::EventBus::Round) {
      bus.eachInRound<E>(type, handler);
    });
  }

  kernel::Diagnostics diagnostics;
  kernel::Documents documents;
  kernel::Resources resources;
  Setup setup;
  Assembly assembly;

private:
  void checkRoom();

  std::optional<kernel::Kernel> kernel_;
  std::optional<Context> launcher_;
  std::optional<Context> driver_;
  std::optional<Context> announcer_;
  Entity player_;
};

} // namespace kata::tool
