#pragma once

#include <array>
#include <string_view>

namespace kata::detail {

/// What a trigger's `on` calls an event in which its bearer has a part.
struct Moment {
  std::string_view name;
  std::string_view event;
  std::string_view self; ///< the fields that hold the bearer, and the other party
  std::string_view other{};
};

inline constexpr std::array<Moment, 7> moments{{{"hit", "damageTaken", "source", "entity"},
                                                {"kill", "damageTaken", "source", "entity"},
                                                {"hurt", "damageTaken", "entity", "source"},
                                                {"block", "damageBlocked", "entity", "source"},
                                                {"death", "entityDied", "entity", "killer"},
                                                {"attack", "playerAttacked", "entity"},
                                                {"dash", "playerDashed", "entity"}}};

} // namespace kata::detail
