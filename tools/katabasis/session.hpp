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
};

/// One run of one game: its manifests, its content and the kernel.
class Session {
public:
  explicit Session(std::ostream& terminal);
  ~Session();

  /// Reads the manifests. Mistakes go to `diagnostics`.
  kernel::Plan plan(const Setup& setup);
  /// Loads and checks everything. Returns whether there has been no error.
  bool load(const Setup& setup);

  enum class Opening { NOTHING, TITLE, NEW_GAME };
  /// Starts the plugins, and opens the game before the first tick.
  void start(Opening opening);

  // These need `load`.
  kernel::Kernel& kernel() { return *kernel_; }
  /// Publishes as the player's hands would: into the next tick's `input` phase.
  Context& driver() { return *driver_; }
  void press(List<Name> actions);
  /// The player's entity, or else the last that there was.
  Entity player();

  kernel::Diagnostics diagnostics;
  kernel::Documents documents;

private:
  void mount(const Setup& setup, const kernel::Plan& plan);
  void chooseRoom(Node room);

  kernel::Game game_;
  kernel::Resources resources_;
  std::optional<kernel::Kernel> kernel_;
  std::optional<Context> launcher_;
  std::optional<Context> driver_;
  Name room_;
  Entity player_;
};

/// Declares every event of the SDK, so that content and scenarios can name any of them whichever
/// plugins are on.
void declareContracts(Bus& bus);

} // namespace kata::tool
