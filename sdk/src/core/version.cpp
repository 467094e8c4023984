#include <kata/version.hpp>

#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>

namespace kata {
namespace {

constexpr std::string_view digits = "0123456789";
constexpr std::string_view labelCharacters =
    "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-.";

std::string_view takeWhile(std::string_view& text, std::string_view characters) {
  const std::string_view taken = text.substr(0, text.find_first_not_of(characters));
  text.remove_prefix(taken.size());
  return taken;
}

/// Takes the mark too, and is empty at the end.
std::string_view takeUpTo(std::string_view& text, std::string_view marks) {
  const std::string_view taken = text.substr(0, text.find_first_of(marks));
  text.remove_prefix(std::min(taken.size() + 1, text.size()));
  return taken;
}

bool isNumber(std::string_view part) {
  return part.find_first_not_of(digits) == std::string_view::npos;
}

/// Takes the mark and the dotted parts that follow it. Nothing if one of them is empty.
std::optional<std::string_view> takeLabel(std::string_view& text, char mark) {
  if (!text.starts_with(mark)) return "";
  text.remove_prefix(1);
  const std::string_view label = takeWhile(text, labelCharacters);
  if (fmt::format(".{}.", label).find("..") != std::string::npos) return std::nullopt;
  return label;
}

bool hasLeadingZero(std::string_view label) {
  while (!label.empty())
    if (const auto part = takeUpTo(label, "."); part.size() > 1 && part[0] == '0' && isNumber(part))
      return true;
  return false;
}

std::optional<bool> meets(const Version& version, std::string_view op, std::string_view written) {
  const std::optional<Version> bound = parseVersion(written);
  if (!bound) return std::nullopt;
  const auto given = std::ranges::count(takeUpTo(written, "-+"), '.') + 1;
  const auto sameFirst = [&](std::ptrdiff_t parts) {
    return std::equal(version.numbers.begin(), version.numbers.begin() + std::min(parts, given),
                      bound->numbers.begin());
  };
  const bool within = given < 3 ? sameFirst(given) : version == *bound;
  const auto [major, minor, patch] = bound->numbers;
  if (op.empty() || op == "=" || op == "==") return within;
  if (op == "^") return version >= *bound && sameFirst(major > 0 ? 1 : minor > 0 ? 2 : 3);
  if (op == "~") return version >= *bound && sameFirst(2);
  if (op == ">=") return version >= *bound;
  if (op == ">") return version > *bound && !within;
  if (op == "<=") return version <= *bound || within;
  if (op == "<")
    return bound->preRelease.empty() ? version.numbers < bound->numbers : version < *bound;
  return std::nullopt;
}

} // namespace

std::string Version::str() const {
  return fmt::format("{}{}{}", fmt::join(numbers, "."), preRelease.empty() ? "" : "-", preRelease);
}

std::strong_ordering Version::operator<=>(const Version& other) const {
  if (numbers != other.numbers) return numbers <=> other.numbers;
  std::string_view mine = preRelease;
  std::string_view theirs = other.preRelease;
  if (mine.empty() || theirs.empty()) return theirs.size() <=> mine.size();
  const auto rank = [](std::string_view part) {
    return std::tuple(!isNumber(part), isNumber(part) ? part.size() : 0, part);
  };
  while (!mine.empty() && !theirs.empty())
    if (const auto order = rank(takeUpTo(mine, ".")) <=> rank(takeUpTo(theirs, "."));
        std::is_neq(order))
      return order;
  return mine.size() <=> theirs.size();
}

std::optional<Version> parseVersion(std::string_view text) {
  Version version;
  for (std::size_t i = 0; i < version.numbers.size(); ++i) {
    if (i > 0 && takeWhile(text, ".") != ".") return std::nullopt;
    const std::string_view number = takeWhile(text, digits);
    if (std::from_chars(number.data(), number.data() + number.size(), version.numbers[i]).ec !=
        std::errc())
      return std::nullopt;
    if (text.empty()) return version;
  }
  const auto preRelease = takeLabel(text, '-');
  if (!preRelease || hasLeadingZero(*preRelease) || !takeLabel(text, '+') || !text.empty())
    return std::nullopt;
  version.preRelease = *preRelease;
  return version;
}

std::optional<bool> satisfies(const Version& version, std::string_view range) {
  bool all = true;
  while (!range.empty() && range != "*") {
    const std::string_view op = takeWhile(range, "^~<>=");
    takeWhile(range, " ");
    const std::string_view bound = range.substr(0, range.find_first_of(" ,^~<>="));
    range.remove_prefix(bound.size());
    const std::optional<bool> met = meets(version, op, bound);
    if (!met) return std::nullopt;
    all = all && *met;
    takeWhile(range, " ,");
  }
  return all;
}

} // namespace kata
