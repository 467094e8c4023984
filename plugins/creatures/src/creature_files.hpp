#pragma once

#include <kata/context.hpp>

namespace kata::creatures {

inline constexpr const char* plainKind = "creature";

/// Gathers creatures/, and makes each entry a kind. It checks none of their settings: the
/// `Variants` of the kind that an entry comes from does, in whichever plugin that is.
class CreatureFiles {
public:
  explicit CreatureFiles(Context& game);

  void load();
  /// Retains `variantKind` and `creatureSummary` for each.
  void announce();

private:
  bool yieldsToCode(Node id) const;
  void add(Node id, Node entry);
  Node inherited(Name kind, std::string_view key) const;
  void summarise(Name kind) const;

  Context& game_;
  std::map<Name, Name> roots_; ///< the kind in code that each comes from
  std::map<Name, Node> entries_;
  std::vector<Name> announced_;
};

} // namespace kata::creatures
