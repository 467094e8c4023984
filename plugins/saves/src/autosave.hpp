#pragma once

#include <kata/bus.hpp>

#include <string>

namespace kata::saves {

/// Knows when a save is due, and when one would do harm.
class Autosave {
public:
  explicit Autosave(Bus& bus);

  /// Whether to save now. `leaving` is for the title, or for good.
  bool ripe(bool leaving);
  /// The player is leaving. That ends any scene, which is no less unfinished for it.
  void leave() { leftInScene_ = inScene(); }
  /// All that was due is being saved. Returns the title of the restore point that it makes, if any.
  std::string take();

private:
  /// In rising order of urgency.
  enum class Due { NOTHING, WHEN_FREE, NOW };

  bool playerIsDead();
  bool inScene() const;
  bool inFight() const;

  Bus& bus_;
  Due due_ = Due::NOTHING;
  std::string restorePoint_;
  int scenes_ = 0; ///< dialogues and cutscenes that have started and not finished
  bool leftInScene_ = false;
  bool dead_ = false;
};

} // namespace kata::saves
