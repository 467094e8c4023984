#pragma once

#include "assembly/assembly.hpp"
#include "check/definitions.hpp"
#include "check/optional_parts.hpp"
#include "kernel/kernel.hpp"
#include "language/languages.hpp"
#include "session/authors.hpp"

#include <kata/context.hpp>
#include <kata/events/game.hpp>

namespace kata::tool {

/// Lays the campaign's, the plugins' and the game's own content over one another.
void mountContent(const std::filesystem::path& home, const Assembly& game,
                  kernel::Resources& layers);

/// One run of one game: its manifests, its content and the kernel.
class Session {
public:
  explicit Session(std::ostream& terminal);
  ~Session();

  /// Loads and checks everything. Returns whether there has been no error.
  bool load(const Setup& wanted);

  /// A game with no title screen takes TITLE for NEW_GAME.
  enum class Opening { NOTHING, TITLE, NEW_GAME, LATEST_SAVE };
  BOOST_DESCRIBE_NESTED_ENUM(Opening, NOTHING, TITLE, NEW_GAME, LATEST_SAVE)

  /// How a player should find the game that has been loaded.
  Opening usualOpening();

  /// Starts the plugins, and opens the game before the first tick. With `saved`, a NEW_GAME is
  /// that.
  void start(Opening opening, const GameStarted* saved = nullptr);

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
  Definitions definitions;
  OptionalParts optionalParts;
  Languages languages;

private:
  void loadPlugins(const kernel::RunOptions& options);
  void followPlaythroughs();
  void seedNewGame();
  bool hasTitleScreen();

  Authors authors_;
  std::optional<std::uint64_t> seed_; // of the last new game
  std::optional<kernel::Kernel> kernel_;
  std::optional<Context> launcher_;
  std::optional<Context> driver_;
  std::optional<Context> announcer_;
  Entity player_;
};

} // namespace kata::tool
