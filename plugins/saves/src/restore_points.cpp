#include "restore_points.hpp"

#include "lacking.hpp"

#include <kata/platform.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <limits>

namespace kata::saves {

std::string localDate(std::time_t time) {
  const std::optional<std::tm> local = platform::localTime(time);
  if (time == 0 || !local) return "";
  std::array<char, 32> text{};
  return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%d %H:%M", &*local)};
}

RestorePoints::RestorePoints(Bus& bus, const Settings& settings, SaveFiles& files)
    : bus_(bus), settings_(settings), files_(files) {
  bus.publishes<RestorePoint>();
}

void RestorePoints::survey() {
  const auto before = std::exchange(known_, {});
  std::vector<Name> tags;
  const auto add = [&](Name tag, int slot, const Found& found) {
    if (!found.loads()) return;
    known_[tags.emplace_back(tag)] = {slot, found.save};
    if (slot == 0) known_[tag].save.title = settings_.restorePoints.shared;
  };
  for (int slot = 1; slot <= settings_.slots; ++slot) {
    add(fmt::format("shared{}", slot), 0, files_.readShared(slot));
    for (const auto& [number, found] : files_.readRestorePoints(slot))
      add(fmt::format("slot{}.restore{}", slot, number), slot, found);
  }
  std::ranges::stable_sort(tags, {}, [&](Name tag) { return known_.at(tag).save.savedAt; });

  for (const auto& [tag, point] : before)
    if (!known_.contains(tag)) bus_.withdraw<RestorePoint>(tag);
  for (int order = static_cast<int>(tags.size()); const Name tag : tags) {
    const auto& [slot, save] = known_.at(tag);
    bus_.retain(RestorePoint{tag, slot, save.title, save.place,
                             static_cast<int>(save.played / ticksPerSecond), save.savedAt,
                             localDate(save.savedAt), --order, lackingIn(save, bus_)});
  }
}

const RestorePoints::Point* RestorePoints::find(Name tag) const {
  const auto found = known_.find(tag);
  return found == known_.end() ? nullptr : &found->second;
}

bool RestorePoints::isOwnTitle(const std::string& title) const {
  return title == settings_.restorePoints.pluginsChanged ||
         title == settings_.restorePoints.wentBack;
}

// Not the oldest goes, but the one that is fewest ticks of play from an earlier one. So no burst of
// them, from a mod or from a player who is trying things out, can push out what took time.
void RestorePoints::thinOut(int slot, std::map<int, Found>& points, int room,
                            const std::function<bool(const Save&)>& alike) {
  while (true) {
    std::vector<Ticks> earlier;
    Ticks leastGap = std::numeric_limits<Ticks>::max();
    int spare = 0;
    for (const auto& [number, found] : points) {
      if (!found.loads() || !alike(found.save)) continue; // a later version may read it
      for (const Ticks played : earlier) {
        const Ticks gap = std::abs(found.save.played - played);
        if (gap <= leastGap) spare = number;
        leastGap = std::min(leastGap, gap);
      }
      earlier.push_back(found.save.played);
    }
    if (std::ssize(earlier) <= std::max(room, 1)) return;
    files_.eraseRestorePoint(slot, spare);
    points.erase(spare);
  }
}

// What content asks for never pushes out this plugin's own, nor any made with other plugins.
void RestorePoints::keep(int slot, Save save, const std::string& title) {
  std::map<int, Found> earlier = files_.readRestorePoints(slot);
  save.title = title;
  if (std::ranges::any_of(earlier, [&](const auto& it) { return it.second.save == save; })) return;
  files_.writeRestorePoint(slot, earlier.empty() ? 1 : earlier.rbegin()->first + 1, save);

  const RestorePointSettings& limits = settings_.restorePoints;
  if (isOwnTitle(title)) {
    thinOut(slot, earlier, limits.ofEachSort - 1,
            [&](const Save& it) { return it.title == title; });
    return;
  }
  const auto asked = [&](const Save& it) {
    return !isOwnTitle(it.title) && it.plugins == save.plugins;
  };
  thinOut(slot, earlier, 1, [&](const Save& it) { return asked(it) && it.title == title; });
  thinOut(slot, earlier, limits.most - 1, asked);
}

} // namespace kata::saves
