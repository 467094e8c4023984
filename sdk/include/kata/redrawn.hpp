#pragma once

#include <kata/context.hpp>

#include <algorithm>

namespace kata {
namespace detail {
struct DrawnKey {
  Entity entity;
  Name tag;

  bool operator==(const DrawnKey&) const = default;
  /// By id, which is quicker than by text and just as repeatable.
  bool operator<(const DrawnKey& other) const {
    return std::pair(entity, tag.id()) < std::pair(other.entity, other.tag.id());
  }
};
KATA_STRUCT(DrawnKey, (entity, tag));
} // namespace detail

/// Retained values that are stated afresh each time, such as shapes in the world: whatever is not
/// put again is withdrawn. Make it in the plugin's constructor. A screen uses <kata/canvas.hpp>.
template <State S>
class Redrawn {
public:
  /// It is registered with `Memory` under `name`.
  Redrawn(Context& game, std::string_view name) : bus_(game.bus) {
    bus_.publishes<S>();
    game.memory.transient(name, shown_);
  }
  Redrawn(const Redrawn&) = delete;
  Redrawn& operator=(const Redrawn&) = delete;

  void put(const S& value) {
    bus_.retain(value);
    fresh_.push_back({value.entity, value.tag});
  }

  /// Withdraws all that has not been put since the last call.
  void finish() {
    std::sort(fresh_.begin(), fresh_.end());
    for (const detail::DrawnKey& key : shown_)
      if (!std::binary_search(fresh_.begin(), fresh_.end(), key))
        bus_.withdraw<S>(key.entity, key.tag);
    shown_.swap(fresh_);
    fresh_.clear();
  }

private:
  Bus& bus_;
  std::vector<detail::DrawnKey> shown_;
  std::vector<detail::DrawnKey> fresh_;
};

} // namespace kata
