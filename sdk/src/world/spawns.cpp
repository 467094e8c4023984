#include <kata/spawns.hpp>

#include "spawn_checks.hpp"

#include <kata/format.hpp>

namespace kata {

void checkSpawns(Context& game, Name kind, std::function<void(Node with)> check) {
  detail::SpawnChecks::OfKind& own = game.shared<detail::SpawnChecks>().kinds[kind];
  own.checks.push_back(check);
  onMention(game, "kinds", [kind, &own, check = std::move(check)](auto name, Node spawn) {
    if (name == kind.text() && !own.varied) check(spawn["with"]);
  });
}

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
