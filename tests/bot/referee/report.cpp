// bot-report [SEEDS [SETTINGS]]: plays the game on seeds 1 to SEEDS, and prints what each room
// cost.

#include "playthrough.hpp"

#include <fmt/ranges.h>

#include <charconv>

namespace kata::bot {
namespace {

struct Totals {
  std::vector<RoomScore> rooms;
  std::map<std::string, int> deeds;

  void add(const Playthrough& game) {
    for (const auto& [deed, count] : game.deeds) deeds[deed] += count;
    for (const RoomScore& room : game.rooms) {
      auto sum = std::ranges::find(rooms, room.roomId, &RoomScore::roomId);
      if (sum == rooms.end()) sum = rooms.insert(sum, {room.roomId});
      sum->fighting += room.fighting;
      sum->damage += room.damage;
      sum->deaths += room.deaths;
      sum->gold += room.gold;
    }
  }

  void print(float games) const {
    const auto mean = [games](auto sum) { return static_cast<float>(sum) / games; };
    fmt::print("\n{:<20} {:>8} {:>7} {:>7} {:>5}\n", "mean of a game", "fight, s", "damage",
               "deaths", "gold");
    for (const RoomScore& room : rooms)
      fmt::print("{:<20} {:8.0f} {:7.0f} {:7.1f} {:5.0f}\n", room.roomId,
                 mean(toSeconds(room.fighting)), mean(room.damage), mean(room.deaths),
                 mean(room.gold));
    fmt::print("\n");
    for (const auto& [deed, count] : deeds) fmt::print("{:7.1f} {}\n", mean(count), deed);
  }
};

bool report(int seeds, const std::string& settings) {
  Totals totals;
  bool allFinished = true;
  for (int seed = 1; seed <= seeds; ++seed) {
    const Playthrough game = play({.seed = static_cast<std::uint64_t>(seed), .settings = settings});
    fmt::print("seed {}: {} after {:.1f} min; {} deaths, {:.0f} damage, {} gold spent\n{}", seed,
               game.finished ? "credits" : "STOPPED", toSeconds(game.ticks) / 60, game.deaths(),
               game.damage(), game.goldSpent, game.problems);
    if (!game.missedRooms.empty()) fmt::print("  missed {}\n", fmt::join(game.missedRooms, ", "));
    std::fflush(stdout);
    totals.add(game);
    allFinished = allFinished && game.finished;
  }
  totals.print(static_cast<float>(seeds));
  return allFinished;
}

} // namespace
} // namespace kata::bot

int main(int argc, char** argv) try {
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  const std::string_view count = arguments.empty() ? std::string_view("10") : arguments[0];
  int seeds = 0;
  if (std::from_chars(count.begin(), count.end(), seeds).ptr != count.end() || seeds < 1 ||
      arguments.size() > 2)
    throw std::runtime_error("usage: bot-report [SEEDS [SETTINGS]]\n"
                             "  as in: bot-report 10 'bot: {reactionTime: 0.25}'");
  return kata::bot::report(seeds, arguments.size() > 1 ? arguments[1] : "") ? 0 : 1;
} catch (const std::exception& failure) {
  fmt::print(stderr, "{}\n", failure.what());
  return 2;
}
