#include "refusals.hpp"

#include <kata/events/saves.hpp>
#include <kata/platform.hpp>

#include <kata/format.hpp>
#include <kata/words.hpp>

#include <fmt/ranges.h>

namespace kata::saves {

Refusals::Refusals(Context& game, const Messages& messages) : game_(game), messages_(messages) {
  game.bus.publishes<SlotRefused>();
}

bool Refusals::learn(Name plugin, int version) {
  return std::exchange(readable_[plugin.str()], version) != version;
}

std::vector<std::string> Refusals::laterIn(const Save& save) const {
  std::vector<std::string> plugins;
  for (const auto& [id, section] : save.sections)
    if (readable_.contains(id) && section.version > readable_.at(id)) plugins.push_back(id);
  return plugins;
}

std::string Refusals::whyNotLoad(const Found& found) const {
  if (found.status == SlotStatus::EMPTY) return messages_.empty;
  if (found.status == SlotStatus::DAMAGED) return messages_.damaged;
  const std::string plugins = fmt::to_string(fmt::join(laterIn(found.save), ", "));
  return plugins.empty() ? messages_.tooNew : fill(messages_.newerPlugin, {{"plugins", plugins}});
}

std::string Refusals::whyNotWritten(const std::error_code& error) const {
  return platform::meansNoRoom(error) ? messages_.diskFull : messages_.unwritable;
}

void Refusals::announce(int slot, const std::string& why) const {
  game_.log.info(fmt::format("slot {} is refused: {}", slot, why));
  game_.bus.publish(SlotRefused{slot, why});
}

} // namespace kata::saves
