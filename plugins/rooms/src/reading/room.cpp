#include "reading/room.hpp"

#include <kata/random.hpp>

#include <fmt/format.h>

namespace kata::rooms {
namespace {

/// The same with every compiler, which `std::hash` is not.
void mix(Node node, Random& mixer) {
  mixer.state = static_cast<std::int64_t>(mixer.next() ^ nameId(node.text()));
  const KataNode& raw = *node.raw();
  for (std::size_t i = 0; i < raw.count; ++i) {
    if (raw.keys) mix(Node(raw.keys[i]), mixer);
    mix(Node(raw.values[i]), mixer);
  }
}

} // namespace

std::string digestOf(const Room& room) {
  Random mixer;
  for (const auto& [key, value] : room.source.entries()) {
    if (key.text() == "title") continue;
    mix(key, mixer);
    mix(value, mixer);
  }
  return fmt::format("{:016x}", mixer.next());
}

} // namespace kata::rooms
