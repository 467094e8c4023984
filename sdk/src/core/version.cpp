#include <kata/version.hpp>

#include <algorithm>
#include <charconv>

namespace kata {
namespace {

std::string_view takeWhile(std::string_view& text, std::string_view characters) {
  const std::string_view taken = text.substr(0, text.find_first_not_of(characters));
  text.remove_prefix(taken.size());
  return taken;
}

std::optional<bool> meets(Version version, std::string_view op, std::string_view written) {
  const std::optional<Version> bound = parseVersion(written);
  if (!bound) return std::nullopt;
  const auto given = std::ranges::count(written, '.') + 1;
  const auto sameFirst = [&](std::ptrdiff_t parts) {
    return std::equal(version.begin(), version.begin() + std::min(parts, given), bound->begin());
  };
  if (op.empty() || op == "=" || op == "==") return sameFirst(given);
  if (op == "^")
    return version >= *bound && sameFirst((*bound)[0] > 0 ? 1 : (*bound)[1] > 0 ? 2 : 3);
  if (op == "~") return version >= *bound && sameFirst(2);
  if (op == ">=") return version >= *bound;
  if (op == ">") return version > *bound && !sameFirst(given);
  if (op == "<=") return version <= *bound || sameFirst(given);
  if (op == "<") return version < *bound;
  return std::nullopt;
}

} // namespace

std::optional<Version> parseVersion(std::string_view text) {
  Version version{};
  for (int& part : version) {
    const std::string_view digits = takeWhile(text, "0123456789");
    if (std::from_chars(digits.data(), digits.data() + digits.size(), part).ec != std::errc())
      break;
    if (text.empty()) return version;
    if (!text.starts_with('.')) break;
    text.remove_prefix(1);
  }
  return std::nullopt;
}

std::optional<bool> satisfies(Version version, std::string_view range) {
  bool all = true;
  while (!range.empty() && range != "*") {
    const std::string_view op = takeWhile(range, "^~<>=");
    takeWhile(range, " ");
    const std::optional<bool> met = meets(version, op, takeWhile(range, "0123456789."));
    if (!met) return std::nullopt;
    all = all && *met;
    takeWhile(range, " ,");
  }
  return all;
}

} // namespace kata
