#pragma once

#include <kata/random.hpp>

#include <algorithm>
#include <cmath>
#include <vector>

namespace kata::descent {

/// Chance that depends on nothing but the seed and what is being asked. So no fight changes a later
/// chamber, and a mod's entry in a pool takes the place of some draws and leaves the rest alone.
class Dice {
public:
  explicit Dice(std::int64_t seed) : state_(seed) {}

  /// Those for one question, such as `dice("doors")(depth)`.
  Dice operator()(Name topic) const { return with(topic.id()); }
  Dice operator()(const char* topic) const { return with(nameId(topic)); }
  Dice operator()(int number) const { return with(static_cast<std::uint64_t>(number)); }

  Random stream() const { return {state_}; }
  bool chance(float probability) const { return stream().chance(probability); }
  int below(int count) const { return stream().below(count); }

  /// Those of `all` whose weight is above 0, the likelier sooner.
  template <class T, class Weight>
  std::vector<const T*> shuffled(const std::vector<T>& all, Weight weightOf) const {
    std::vector<std::pair<double, const T*>> drawn;
    for (const T& it : all)
      if (const double weight = weightOf(it); weight > 0)
        drawn.emplace_back(-std::log(1 - double{(*this)(it.id).stream().range(0, 1)}) / weight,
                           &it);
    std::ranges::stable_sort(drawn, {}, [](const auto& it) { return it.first; });
    std::vector<const T*> order;
    order.reserve(drawn.size());
    for (const auto& [key, it] : drawn) order.push_back(it);
    return order;
  }

  /// One of those that `fit`, by their `weight`. Null if there is none.
  template <class T, class Fits>
  const T* pick(const std::vector<T>& all, Fits fits) const {
    const auto order = shuffled(all, [&](const T& it) { return fits(it) ? it.weight : 0; });
    return order.empty() ? nullptr : order.front();
  }

  /// One of them, evenly. The default value if there is none.
  template <class T>
  T anyOf(const std::vector<T>& all) const {
    return all.empty() ? T{} : all[below(static_cast<int>(all.size()))];
  }

private:
  Dice with(std::uint64_t salt) const {
    Random mixer{static_cast<std::int64_t>(stream().next() ^ salt)};
    return Dice(static_cast<std::int64_t>(mixer.next()));
  }

  std::int64_t state_;
};

} // namespace kata::descent
