#include "check/stray_files.hpp"

#include "check/unread_files.hpp"

#include <kata/atlas.hpp>
#include <kata/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <fstream>

namespace kata::tool {
namespace {

namespace fs = std::filesystem;
using Paths = std::vector<std::string>;

bool namesMedia(std::string_view text) {
  constexpr std::array endings{".png", ".atlas", ".wav", ".ogg", ".flac", ".mp3", ".jpg"};
  const bool prose = text.find(' ') < text.find_first_of("/\\");
  const std::string lower = lowerCase(text);
  return !prose && std::ranges::any_of(endings, [&](auto end) { return lower.ends_with(end); });
}

void findMedia(Node node, std::vector<Node>& found) {
  if (namesMedia(node.text())) found.push_back(node);
  if (node.isList())
    for (const Node item : node.items()) findMedia(item, found);
  for (const auto& [key, value] : node.entries()) findMedia(value, found);
}

/// Whether a plugin has already found fault with this value.
bool isReported(Node value, std::span<const kernel::Finding> findings) {
  const std::string quoted = fmt::format("'{}'", value.text());
  return std::ranges::any_of(findings, [&](const kernel::Finding& finding) {
    return finding.severity >= KATA_WARNING && finding.where.raw() &&
           (finding.where.place() == value.place() ||
            (finding.severity == KATA_ERROR &&
             finding.where.raw()->file == std::string_view(value.raw()->file) &&
             finding.message.find(quoted) != std::string::npos));
  });
}

/// Some packers name each region after the file that it came from.
std::set<std::string> regionsOfAtlases(const kernel::Resources& resources) {
  std::set<std::string> regions;
  Problems ignored([](auto...) {});
  for (const std::string_view path : resources.list("")) {
    if (!path.ends_with(".atlas")) continue;
    std::ifstream file(*resources.locate(path));
    if (const auto atlas = parseAtlas(std::string(std::istreambuf_iterator(file), {}), "", ignored))
      for (const auto& [name, frames] : atlas->animations) regions.insert(name);
  }
  return regions;
}

/// An export without the campaign has no copy of it to look in.
bool isOfTheCampaign(Node name, const fs::path& home) {
  std::error_code none;
  return fs::exists(home / "content", none) ? fs::exists(home / "content" / name.text(), none)
                                            : kernel::leadsInto(name.raw()->file, home / "plugins");
}

void checkMedia(Session& session, const Survey& survey) {
  std::optional<std::set<std::string>> regions;

  const auto paths = session.resources.list("");
  const Paths known(paths.begin(), paths.end());
  for (const Node name : mediaNamed(session, survey)) {
    if (session.resources.locate(name.text()) || isReported(name, session.diagnostics.findings()))
      continue;
    if (!regions) regions = regionsOfAtlases(session.resources);
    if (regions->contains(std::string(name.text()))) continue;
    if (!session.assembly.game.campaign && isOfTheCampaign(name, session.setup.home)) {
      session.diagnostics.problems.warning(
          name, fmt::format("'{}' is part of the campaign, which is off", name.text()),
          "name another file, or put one at that path inside a content folder");
      continue;
    }
    const std::string nearest = nearestName(name.text(), known);
    if (nearest.empty() && !session.optionalParts.lackedAt(name).empty()) {
      session.diagnostics.problems.notice(name, fmt::format("there is no file '{}'", name.text()));
      continue;
    }
    session.diagnostics.problems.error(name, fmt::format("there is no file '{}'", name.text()),
                                       nearest.empty()
                                           ? "put the file at that path inside a content folder"
                                           : suggest(name.text(), known));
  }
}

} // namespace

std::vector<Node> mediaNamed(Session& session, const Survey& survey) {
  std::vector<Node> named;
  for (const auto& plugin : session.assembly.plan.on) findMedia(plugin.settings, named);
  for (const auto& [folder, schema] : survey.folders)
    for (const std::string_view path : session.resources.list(folder))
      if (path.ends_with(".yaml")) findMedia(session.resources.document(path), named);
  return named;
}

void checkFiles(Session& session, const Survey& survey) {
  for (const std::string_view path : session.resources.list(""))
    if (path.ends_with(".yaml")) session.resources.document(path);
  checkMedia(session, survey);
  for (const Unread& unread : findUnread(session))
    session.diagnostics.problems.warning(session.documents.placeOf(unread.path), unread.message,
                                         unread.remedy);
}

} // namespace kata::tool
