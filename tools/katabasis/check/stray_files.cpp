#include "check/stray_files.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kata::tool {
namespace {

namespace fs = std::filesystem;
using Paths = std::vector<std::string>;

bool namesMedia(std::string_view text) {
  constexpr std::array endings{".png", ".atlas", ".wav", ".ogg"};
  const bool prose = text.find(' ') < text.find_first_of("/\\");
  return !prose && std::ranges::any_of(endings, [&](auto end) { return text.ends_with(end); });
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

void checkMedia(Session& session, const Survey& survey) {

  const auto paths = session.resources.list("");
  const Paths known(paths.begin(), paths.end());
  for (const Node name : mediaNamed(session, survey)) {
    if (session.resources.locate(name.text()) || isReported(name, session.diagnostics.findings()))
      continue;
    if (std::error_code none; !session.assembly.game.campaign &&
                              fs::exists(session.setup.home / "content" / name.text(), none)) {
      session.diagnostics.problems.warning(
          name, fmt::format("'{}' is part of the campaign, which is off", name.text()),
          "name another file, or put one at that path inside a content folder");
      continue;
    }
    const std::string nearest = nearestName(name.text(), known);
    session.diagnostics.problems.error(name, fmt::format("there is no file '{}'", name.text()),
                                       nearest.empty()
                                           ? "put the file at that path inside a content folder"
                                           : suggest(name.text(), known));
  }
}

/// As in "hall.yaml.txt" and "hall.YAML", but not an editor's "hall.yaml~".
bool meantAsDocument(const fs::path& path) {
  for (const fs::path& name : {path, path.stem()}) {
    std::string ending = name.extension();
    for (char& c : ending) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    if (ending == ".yaml" || ending == ".yml" || ending == ".json")
      return name == path || path.extension() == ".txt";
  }
  return false;
}

void checkMisfiled(Session& session, const Paths& folders) {
  for (const fs::path path : session.resources.list("")) {
    if (!meantAsDocument(path)) continue;
    const std::string folder = *path.begin();
    const std::string meant = nearestName(folder, folders);
    if (meant.empty() || (meant == folder && path.extension() == ".yaml")) continue;
    session.diagnostics.problems.warning(
        session.documents.placeOf(*session.resources.locate(path.string())),
        "no plugin reads this file",
        meant == folder ? "end its name with .yaml, .yml or .json"
                        : fmt::format("did you mean the folder '{}'?", meant));
  }
  for (const auto& plugin : session.assembly.plan.on)
    for (const std::string& folder : folders)
      if (fs::is_directory(plugin.manifest.folder / folder))
        session.diagnostics.problems.warning(
            session.documents.placeOf(plugin.manifest.folder / folder),
            "this folder is not read, since a plugin's content is in its content/",
            fmt::format("move it to content/{}", folder));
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
  Paths folders;
  for (const auto& [folder, schema] : survey.folders) folders.push_back(folder);
  checkMisfiled(session, folders);
}

} // namespace kata::tool
