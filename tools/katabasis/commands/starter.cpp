#include "commands/starter.hpp"

#include <kata/files.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace kata::tool {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t longestId = 32; // its title must fit on a banner

bool isJoint(char c) {
  return c == '-' || c == '_';
}

bool isWellFormed(std::string_view id) {
  const auto allowed = [](unsigned char c) { return std::isalnum(c) != 0 || c == '-' || c == '_'; };
  const auto twoJoints = [](char a, char b) { return isJoint(a) && isJoint(b); };
  return !id.empty() && id.size() <= longestId && std::ranges::all_of(id, allowed) &&
         std::isalpha(id.front()) != 0 && !isJoint(id.back()) &&
         std::ranges::adjacent_find(id, twoJoints) == id.end();
}

void copyFiles(const fs::path& from, const fs::path& to, const Spellings& name) {
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(from)) {
    if (!entry.is_regular_file()) continue;
    const std::string bytes = readFile(entry).value();
    const bool binary = std::ranges::count(bytes, '\0') != 0;
    replaceFile(to / name.respell(entry.path().lexically_relative(from).string()),
                binary ? bytes : name.respell(bytes));
  }
}

} // namespace

Spellings::Spellings(std::string written) : id(std::move(written)) {
  if (!isWellFormed(id))
    throw std::runtime_error(fmt::format(
        "'{}' cannot be a new plugin's id\n  use up to {} letters and digits, a letter first, with "
        "'-' or '_' between words, as in bronze-golem",
        id, longestId));
  bool startsWord = true;
  for (const char c : id) {
    const char shown = startsWord ? static_cast<char>(std::toupper(c)) : c;
    startsWord = isJoint(c);
    snake += startsWord ? '_' : c;
    title += startsWord ? ' ' : shown;
    if (!startsWord) camel += camel.empty() ? static_cast<char>(std::tolower(c)) : shown;
  }
}

// In one pass, since the new name may well hold the old.
std::string Spellings::respell(std::string_view text) const {
  using Replacement = std::pair<std::string_view, std::string_view>;
  const std::array<Replacement, 4> changes{
      {{"my-plugin", id}, {"my_plugin", snake}, {"myPlugin", camel}, {"My Plugin", title}}};
  std::string result;
  while (!text.empty()) {
    const auto* const found = std::ranges::find_if(
        changes, [&](const Replacement& it) { return text.starts_with(it.first); });
    const auto [old, now] =
        found != changes.end() ? *found : Replacement{text.substr(0, 1), text.substr(0, 1)};
    result += now;
    text.remove_prefix(old.size());
  }
  return result;
}

void copyStarter(const std::vector<fs::path>& parts, const fs::path& to, const Spellings& name) {
  if (fs::exists(fs::symlink_status(to)) || !fs::create_directory(to))
    throw std::runtime_error(fmt::format(
        "{} already exists\n  choose another id, or run this in another folder", to.string()));
  try {
    for (const fs::path& part : parts) copyFiles(part, to, name);
  } catch (...) {
    fs::remove_all(to);
    throw;
  }
}

} // namespace kata::tool
