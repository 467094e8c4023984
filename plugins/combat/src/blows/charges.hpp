#pragma once

#include <kata/context.hpp>
#include <kata/stats.hpp>

namespace kata::combat {

/// How many charges each modifier has spent. It is kept here, and not with the modifier's owner,
/// so that one charge stops only one of two blows in a round.
class Charges {
public:
  explicit Charges(Context& game) { game.memory.transient("charges", spent_); }

  bool areSpent(const HeldModifier& held) const {
    const auto found = spent_.find(held.modifier->entity);
    if (held.modifier->charges <= 0 || found == spent_.end()) return false;
    const auto count = found->second.find(keyOf(held));
    return count != found->second.end() && count->second >= held.modifier->charges;
  }

  void spend(const HeldModifier& held) {
    if (held.modifier->charges > 0) ++spent_[held.modifier->entity][keyOf(held)];
  }

  void refill(const HeldModifier& held) {
    const auto found = spent_.find(held.modifier->entity);
    if (found == spent_.end()) return;
    found->second.erase(keyOf(held));
    if (found->second.empty()) spent_.erase(found);
  }

private:
  static std::string keyOf(const HeldModifier& held) {
    return held.publisher.str() + '/' + held.modifier->tag.str();
  }

  std::map<Entity, std::map<std::string, int>> spent_;
};

} // namespace kata::combat
