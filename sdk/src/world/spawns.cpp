#include <kata/spawns.hpp>

#include <kata/format.hpp>

namespace kata {

std::string currentPlace(const Bus& bus, std::string_view category, std::string_view place) {
  const std::size_t at = std::min(place.rfind('@'), place.size());
  const std::size_t slash = place.substr(0, at).rfind('/');
  if (slash == std::string_view::npos) return std::string(place);
  const std::string_view name = place.substr(slash + 1, at - slash - 1);
  return fmt::format("{}/{}{}", currentName(bus, "rooms", place.substr(0, slash)),
                     at < place.size() ? currentName(bus, category, name).text() : name,
                     place.substr(at));
}

} // namespace kata
