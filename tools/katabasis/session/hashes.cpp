#include "session/hashes.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kata::tool {
namespace {

using namespace detail;

/// FNV-1a, which is part of the recording format.
void mix(std::uint64_t& hash, std::string_view bytes) {
  for (const char c : bytes) hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001b3;
}

void mix(std::uint64_t& hash, const KataType& type, const void* value) {
  if (type.kind == KATA_RECORD) {
    for (const KataField& field : fieldsOf(type)) mix(hash, *field.type, fieldIn(value, field));
  } else if (type.kind == KATA_LIST) {
    const auto& list = as<KataList>(value);
    mix(hash, typeOf<std::int64_t>(), &list.count);
    for (std::size_t i = 0; i < list.count; ++i)
      mix(hash, *type.element, static_cast<const char*>(list.data) + i * type.element->size);
  } else if (type.kind == KATA_TEXT || type.kind == KATA_DATA) {
    mix(hash, typeOf<std::int64_t>(), &as<KataText>(value).size);
    mix(hash, as<Text>(value).view());
  } else {
    mix(hash, {static_cast<const char*>(value), type.size});
  }
}

void mix(std::uint64_t& hash, const kernel::Layout& layout, const void* event) {
  mix(hash, layout.event.name);
  mix(hash, layout.type(), event);
}

} // namespace

Hashes stateHashes(kernel::Kernel& kernel) {
  // A sum, because a store's place among the others depends on which hosts were loaded.
  std::map<Name, std::uint64_t> retained;
  kernel.bus().eachRetained([&](const kernel::Store::Slot& slot) {
    std::uint64_t hash = 0;
    mix(hash, *slot.layout, slot.held.value);
    retained[slot.key.publisher] += hash;
  });
  Hashes hashes;
  for (const kernel::RunningPlugin& plugin : kernel.plugins()) {
    if (plugin.member.host || !plugin.running()) continue;
    std::uint64_t& hash = hashes[plugin.manifest().id] = retained[plugin.member.id];
    mix(hash, plugin.instance->snapshot());
  }
  return hashes;
}

std::string stateHash(kernel::Kernel& kernel) {
  std::uint64_t all = 0;
  for (const auto& [plugin, hash] : stateHashes(kernel))
    mix(all, fmt::format("{}{}", plugin, hash));
  return fmt::format("{:016x}", all);
}

PublishedHashes::PublishedHashes(kernel::Kernel& kernel) : kernel_(kernel) {
  kernel.observe([this](kernel::EventBus::Round runs) {
    for (const KataRun& run : runs) {
      const kernel::Layout& layout = kernel_.layouts()[run.type];
      auto known =
          std::ranges::find(hashes_, run.publisher, [](const auto& it) { return it.first; });
      if (known == hashes_.end()) known = hashes_.insert(known, {run.publisher, 0});
      std::uint64_t& hash = known->second;
      for (std::uint32_t i = 0; i < run.count; ++i) {
        hash += run.withdrawn;
        mix(hash, layout, layout.at(run.events, i));
      }
    }
  });
}

Hashes PublishedHashes::take() {
  Hashes taken;
  order_.clear();
  for (const auto& [publisher, hash] : std::exchange(hashes_, {})) {
    const kernel::RunningPlugin* plugin = kernel_.find(Name::fromId(publisher));
    if (plugin && !plugin->member.host)
      taken[order_.emplace_back(plugin->manifest().id)] = hash >> 32 ^ (hash & 0xffffffff);
  }
  return taken;
}

} // namespace kata::tool
