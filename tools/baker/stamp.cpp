#include "stamp.hpp"

#include "files.hpp"

#include <fmt/format.h>

#include <sstream>

namespace kata::baker {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view heading = "format 1";

std::string kindOf(const fs::path& output) {
  return output.extension().string().substr(1);
}

/// What git and `katabasis new` may change in an atlas is left out: its line ends, and its own
/// name.
std::string entryFor(const fs::path& output, std::string_view bytes) {
  if (output.extension() != ".atlas") return kindOf(output) + ' ' + digest(bytes);
  std::string text = withUnixLineEnds(bytes);
  const std::string page = output.stem().string() + ".png\n";
  if (text.starts_with(page)) text.replace(0, page.size(), "\n");
  return kindOf(output) + ' ' + digest(text);
}

/// Version 1.0.0 stamped only music, and gave no format.
std::optional<std::string> firstMusicEntry(const std::string& text) {
  std::istringstream stream(text);
  std::array<std::string, 6> words;
  for (std::string& word : words) stream >> word;
  if (words[0] != "synthesiser" || words[2] != "recipe" || words[4] != "baked") return std::nullopt;
  return fmt::format("ogg {} recipe {} synthesiser {}", words[5], words[3], words[1]);
}

bool isConflictMarker(std::string_view line) {
  return line.find_first_not_of("<=>|") >= 7;
}

} // namespace

Stamp::Stamp(const fs::path& source) : file_(fs::path(source).replace_extension(".stamp")) {
  const auto bytes = bytesOf(file_);
  if (!bytes) return;
  stored_ = withUnixLineEnds(*bytes);
  if (const auto entry = firstMusicEntry(stored_)) {
    lines_.insert(*entry);
    return;
  }
  // The baker wrote what either side of an unresolved merge records.
  std::istringstream stream(stored_);
  for (std::string line; std::getline(stream, line);)
    if (!isConflictMarker(line)) lines_.insert(line);
  const bool headed = lines_.erase(std::string(heading)) != 0;
  if (const auto other = lines_.lower_bound("format ");
      other != lines_.end() && other->starts_with("format "))
    throw fault(file_, fmt::format("has {}, and this baker reads {}", *other, heading),
                "Bake it with a newer katabasis-bake.");
  if (!headed)
    throw fault(file_, "is not a stamp that the baker wrote", "Move it away, or delete it.");
}

std::optional<std::string> Stamp::originOf(const fs::path& output, std::string_view bytes) const {
  const std::string entry = entryFor(output, bytes);
  const auto line = lines_.lower_bound(entry);
  if (line == lines_.end() || !line->starts_with(entry)) return std::nullopt;
  return line->substr(std::min(entry.size() + 1, line->size()));
}

void Stamp::record(const fs::path& output, std::string_view bytes, std::string_view origin) {
  const std::string kind = kindOf(output) + ' ';
  std::erase_if(lines_, [&](const std::string& line) { return line.starts_with(kind); });
  lines_.insert(fmt::format("{}{}{}", entryFor(output, bytes), origin.empty() ? "" : " ", origin));
}

std::string Stamp::text() const {
  std::string text = std::string(heading) + '\n';
  for (const std::string& line : lines_) text += line + '\n';
  return text;
}

} // namespace kata::baker
