#pragma once

#include "progress.hpp"

namespace kata::quests {

/// Retains each objective while its conditions hold, and each quest's stage in hand, and announces
/// the new ones.
class Objectives {
public:
  Objectives(Context& game, const Settings& settings, const Catalogue<Goal>& goals,
             const Catalogue<Quest>& quests, const Progress& progress);

  void check() const;
  void clear();
  /// Those that are new while it is `silent` are never announced.
  void settle(bool paused, bool silent);
  /// The quest that an objective's tag belongs to, if any.
  Name questOf(Name tag) const;

private:
  struct Current {
    Name tag;
    std::string text;
    int priority = 0;
  };

  std::vector<Current> current() const;

  Context& game_;
  Bus& bus_;
  const Settings& settings_;
  const Catalogue<Goal>& goals_;
  const Catalogue<Quest>& quests_;
  const Progress& progress_;
  /// Each objective in force, and the ticks until it is announced; 0 once it has been.
  std::map<Name, Ticks> open_;
};

} // namespace kata::quests
