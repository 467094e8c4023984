#include "refusals.hpp"

#include <kata/events/saves.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace kata::saves {

Refusals::Refusals(Context& game, const Messages& messages) : game_(game), messages_(messages) {
  game.bus.publishes<SlotRefused>();
}

bool Refusals::learn(Name plugin, int version) {
  return std::exchange(readable_[plugin.str()], version) != version;
}

bool Refusals::isTooNew(const Save& save) const {
  return std::ranges::any_of(save.sections, [this](const auto& it) {
    return readable_.contains(it.first) && it.second.version > readable_.at(it.first);
  });
}

std::string Refusals::whyNotLoad(SlotStatus status) const {
  switch (status) {
    case SlotStatus::EMPTY: return messages_.empty;
    case SlotStatus::DAMAGED: return messages_.damaged;
    default: return messages_.tooNew;
  }
}

std::string Refusals::whyNotWritten(const std::error_code& error) const {
  const bool full = error.value() == ENOSPC || error.value() == EDQUOT || error.value() == EFBIG;
  return full ? messages_.diskFull : messages_.unwritable;
}

void Refusals::announce(int slot, const std::string& why) const {
  game_.log.info(fmt::format("slot {} is refused: {}", slot, why));
  game_.bus.publish(SlotRefused{slot, why});
}

} // namespace kata::saves
