#pragma once

#include <kata/context.hpp>

namespace kata::creatures {

inline constexpr const char* plainKind = "creature";

/// Gathers creatures/, and makes each entry a kind. It reads none of their settings: the `Variants`
/// of the kind that an entry comes from does, in whichever plugin that is.
class CreatureFiles {
public:
  explicit CreatureFiles(Context& game);

  void load();
  /// Retains `variantKind` for each.
  void announce();

private:
  bool yieldsToCode(Node id) const;
  void add(Node id, Node entry);

  Context& game_;
  std::map<Name, Name> roots_; ///< the kind in code that each comes from
  std::vector<Name> announced_;
};

} // namespace kata::creatures
