#include <kata/problems.hpp>

#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>

namespace kata {
namespace {

bool sameLetter(char a, char b) {
  return std::tolower(static_cast<unsigned char>(a)) == std::tolower(static_cast<unsigned char>(b));
}

/// Letters added, dropped, changed or swapped, whatever their case.
std::size_t slips(std::string_view a, std::string_view b) {
  std::vector table(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      std::size_t& cost = table[i][j] = i + j;
      if (i == 0 || j == 0) continue;
      cost = std::min({table[i - 1][j] + 1, table[i][j - 1] + 1,
                       table[i - 1][j - 1] + (sameLetter(a[i - 1], b[j - 1]) ? 0 : 1)});
      if (i > 1 && j > 1 && sameLetter(a[i - 1], b[j - 2]) && sameLetter(a[i - 2], b[j - 1]))
        cost = std::min(cost, table[i - 2][j - 2] + 1);
    }
  }
  return table[a.size()][b.size()];
}

} // namespace

std::string nearestName(std::string_view written, std::span<const std::string> known) {
  std::string nearest;
  std::size_t fewest = std::min<std::size_t>((written.size() + 1) / 3, 4) + 1;
  for (const std::string& name : known) {
    if (written.size() >= name.size() + fewest || name.size() >= written.size() + fewest) continue;
    if (const std::size_t count = slips(written, name); count < fewest) {
      fewest = count;
      nearest = name;
    }
  }
  return nearest;
}

std::string suggest(std::string_view written, std::span<const std::string> known) {
  constexpr std::size_t mostListed = 24;
  if (known.empty()) return "remove it; there is nothing to choose from here";
  if (const std::string nearest = nearestName(written, known); !nearest.empty())
    return fmt::format("did you mean '{}'?", nearest);
  return fmt::format("use one of: {}{}",
                     fmt::join(known.first(std::min(known.size(), mostListed)), ", "),
                     known.size() > mostListed ? ", ..." : "");
}

} // namespace kata
