// bot-table ROW SEEDS: prints one row of the table that tools/balance puts together, and exits 1
// if it misses its target. With no arguments it lists the rows.

#include "duel.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace kata::bot {
namespace {

constexpr double mostTapWins = 0.1;
constexpr double leastDodgeWins = 0.8;

struct Tally {
  int wins = 0;
  std::vector<float> seconds; ///< of the wins
  float damage = 0;

  float median() {
    std::ranges::sort(seconds);
    return seconds.empty() ? 0 : seconds[seconds.size() / 2];
  }
};

Tally tally(const Boss& boss, const std::string& style, const std::string& weapon, int seeds) {
  Tally sum;
  for (int seed = 1; seed <= seeds; ++seed) {
    Bout bout{boss, style, weapon, static_cast<std::uint64_t>(seed)};
    if (style == "stand") bout.tile = (static_cast<float>(seed) - 0.5F) / static_cast<float>(seeds);
    const Duel duel = fight(bout);
    fmt::print(stderr, "{}", duel.problems);
    sum.damage += duel.damage / static_cast<float>(seeds);
    sum.wins += duel.won ? 1 : 0;
    if (duel.won) sum.seconds.push_back(duel.seconds);
  }
  return sum;
}

bool printBoss(const Boss& boss, int seeds) {
  bool met = true;
  std::vector<int> tapped;
  std::vector<int> dodged;
  std::vector<long> seconds;
  std::vector<long> damage;
  int stood = 0;
  for (const std::string& weapon : weapons()) {
    Tally dodging = tally(boss, "dodge", weapon, seeds);
    tapped.push_back(tally(boss, "tap", weapon, seeds).wins);
    stood += tally(boss, "stand", weapon, seeds).wins;
    dodged.push_back(dodging.wins);
    seconds.push_back(std::lround(dodging.median()));
    damage.push_back(std::lround(dodging.damage));
    met = met && tapped.back() <= mostTapWins * seeds && dodging.wins >= leastDodgeWins * seeds;
  }
  met = met && stood == 0;
  fmt::print("| {} | {} | {} | {} | {} | {} |{}\n", boss.id, fmt::join(tapped, " "), stood,
             fmt::join(dodged, " "), fmt::join(seconds, " "), fmt::join(damage, " "),
             met ? "" : " MISSED");
  return met;
}

bool printCampaign(const std::string& style, const std::string& weapon,
                   const std::string& difficulty, int seeds) {
  Tally sum;
  int deaths = 0;
  for (int seed = 1; seed <= seeds; ++seed) {
    const Playthrough game = playWith(style, weapon, seed, difficulty);
    fmt::print(stderr, "{}", game.problems);
    deaths += game.deaths();
    sum.wins += game.finished ? 1 : 0;
    if (game.finished) sum.seconds.push_back(toSeconds(game.ticks));
  }
  const bool met = sum.wins >= leastDodgeWins * seeds;
  fmt::print("| {}, {}, {} | {} | {:.0f} | {:.1f} |{}\n", style, weapon, difficulty, sum.wins,
             sum.median() / 60, static_cast<double>(deaths) / seeds, met ? "" : " MISSED");
  return met;
}

bool printRow(const std::string& row, int seeds) {
  if (const auto boss = std::ranges::find(bosses(), row, &Boss::id); boss != bosses().end())
    return printBoss(*boss, seeds);
  if (row == "gentle") return printCampaign("tap", "sword", "gentle", seeds);
  if (std::ranges::count(weapons(), row) > 0) return printCampaign("dodge", row, "normal", seeds);
  throw std::runtime_error("there is no row '" + row + "'; run bot-table alone to list them");
}

} // namespace
} // namespace kata::bot

int main(int argc, char** argv) try {
  using namespace kata::bot;
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  if (arguments.size() == 2)
    return printRow(arguments[0], std::max(std::stoi(arguments[1]), 1)) ? 0 : 1;
  if (!arguments.empty()) throw std::runtime_error("usage: bot-table [ROW SEEDS]");
  for (const Boss& boss : bosses()) fmt::print("boss {}\n", boss.id);
  for (const std::string& weapon : weapons()) fmt::print("campaign {}\n", weapon);
  fmt::print("campaign gentle\n");
  return 0;
} catch (const std::exception& failure) {
  fmt::print(stderr, "{}\n", failure.what());
  return 2;
}
