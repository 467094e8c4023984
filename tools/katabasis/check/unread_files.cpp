#include "check/unread_files.hpp"

#include "assembly/settings_patches.hpp"

#include <kata/format.hpp>
#include <kata/language_codes.hpp>
#include <kata/text.hpp>

#include <fmt/ranges.h>

#include <algorithm>

namespace kata::tool {
namespace {

namespace fs = std::filesystem;
using kernel::Manifest;

std::string topOf(const fs::path& path) {
  return path.empty() ? "" : path.begin()->string();
}

class Finder {
public:
  explicit Finder(Session& session) : session_(session), plan_(session.assembly.plan) {
    std::set<std::string> tops{std::string(settingsFolder), std::string(languageFolder)};
    for (const kernel::RunningPlugin& plugin : session.kernel().plugins())
      for (const std::string& asked : plugin.instance->context().asked) tops.insert(topOf(asked));
    tops.erase("");
    read_.assign(tops.begin(), tops.end());
  }

  std::vector<Unread> find() {
    for (const kernel::PlannedPlugin& plugin : plan_.on) lookBeside(plugin.manifest);
    for (const auto& [file, layer] : session_.resources.layers()) lookAt(file, layer);
    findCaseTwins();
    return std::move(found_);
  }

private:
  bool isRead(const std::string& top) const { return std::ranges::binary_search(read_, top); }

  bool holdsDocuments(const std::string& top) const {
    return isRead(top) && top.find('.') == std::string::npos && top != "fonts" && top != "images" &&
           top != "sounds" && top != languageFolder;
  }

  void lookBeside(const Manifest& plugin) {
    std::error_code unreadable;
    const fs::directory_iterator entries(plugin.folder, unreadable);
    for (const fs::path& path : std::set<fs::path>(begin(entries), end(entries))) {
      const bool folder = fs::is_directory(path, unreadable);
      const std::string remedy = folder ? remedyForFolder(path) : remedyForFile(path);
      if (!remedy.empty())
        found_.push_back(
            {plugin.id, path,
             fmt::format("this {} is not read, since a plugin's content is in its content/",
                         folder ? "folder" : "file"),
             remedy});
      else if (path.stem() == "plugin" && kernel::contentPath(path.string()).ends_with(".yaml") &&
               path != plugin.source.raw()->file)
        found_.push_back(
            {plugin.id, path, "this is a second manifest, and is not read", "keep one of the two"});
    }
  }

  /// These are empty for what is not meant as content.
  std::string remedyForFolder(const fs::path& folder) const {
    const std::string name = folder.filename().string();
    if (name == "content") return "";
    if (!nearestName(name, std::array{std::string("content")}).empty())
      return "rename it to content";
    if (!isRead(lowerCase(name))) return "";
    return folder.parent_path().filename() == "content" ? "move plugin.yaml up, out of content/"
                                                        : "move it to content/" + lowerCase(name);
  }
  std::string remedyForFile(const fs::path& file) const {
    const std::string name = lowerCase(file.filename().string());
    const std::string stem = name.substr(0, name.find('.'));
    if (name.starts_with("content\\"))
      return "unpack the mod with a program that makes its folders";
    if (stem == "content") return "unpack it here";
    const bool document = kernel::contentPath(name).ends_with(".yaml");
    return document && isRead(stem) ? fmt::format("move it to content/{}/", stem) : "";
  }

  void lookAt(const fs::path& file, const kernel::Resources::Layer& layer) {
    const fs::path path = layer.path;
    const std::string top = topOf(path);
    const bool twoEndings = kernel::contentPath(path.stem().string()).ends_with(".yaml");
    if (twoEndings ? path.extension() == ".txt" || path.extension() == ".patch"
                   : !path.has_extension() && path.has_parent_path() && holdsDocuments(top))
      return found_.push_back({layer.plugin, file, "no plugin reads this file",
                               path.extension() == ".patch"
                                   ? "end its name with .patch.yaml"
                                   : "end its name with .yaml, .yml or .json"});
    if (path.stem().extension() == ".po" ? path.extension() == ".txt"
                                         : path.extension() == ".po" && top != languageFolder)
      return found_.push_back(
          {layer.plugin, file, "no plugin reads this catalogue",
           "move it to lang/, and name it after its language, as in lang/de.po"});
    if (top == "content" && named_.emplace(layer.plugin, top).second)
      return found_.push_back({layer.plugin, file, "this lies in a content/ within content/",
                               "move all that is in the inner one up"});
    if (path.extension() != ".yaml" || isRead(top) ||
        isRead(top.substr(0, top.find('.')) + ".yaml") || hasFailed(layer.plugin))
      return;
    const bool loose = !path.has_parent_path();
    const std::string meant = loose ? "" : nearestName(top, read_);
    if ((meant.empty() && mayBeReadOtherwise(top, layer.plugin)) ||
        !named_.emplace(layer.plugin, top).second)
      return;
    std::vector<std::string> folders = read_;
    std::erase_if(folders, [this](const std::string& it) { return !holdsDocuments(it); });
    const Manifest* off = pluginOffWith(top);
    found_.push_back(
        {layer.plugin, file,
         loose ? "no plugin reads this file"
               : fmt::format("no plugin reads this file, or any other in '{}/'", top),
         !meant.empty() ? fmt::format("did you mean the folder '{}'?", meant)
         : off          ? fmt::format("if {} does, list it under `requires` or `optional`", off->id)
                        : fmt::format("switch on the plugin that does, or move it to one of: {}",
                                      fmt::join(folders, ", "))});
  }

  /// Such a plugin has not said which folders it reads.
  bool hasFailed(const std::string& id) const {
    const kernel::RunningPlugin* plugin = session_.kernel().find(id);
    return plugin && plugin->manifest().hasCode() && !plugin->instance->checked();
  }

  const Manifest* pluginOffWith(const std::string& top) const {
    for (const kernel::PlannedPlugin& plugin : plan_.off)
      if (std::error_code none;
          plugin.manifest.hasCode() &&
          (plugin.manifest.id == top || fs::exists(plugin.manifest.folder / "content" / top, none)))
        return &plugin.manifest;
    return nullptr;
  }

  /// By its code later on, or by a plugin that is off on purpose.
  bool mayBeReadOtherwise(const std::string& top, const std::string& id) const {
    if (std::error_code none; id.empty())
      return pluginOffWith(top) || fs::exists(session_.setup.home / "content" / top, none);
    const Manifest& plugin = plan_.find(id)->manifest;
    return plugin.hasCode() ||
           std::ranges::any_of(plugin.wishes, [&](const auto& it) { return !plan_.isOn(it.id); });
  }

  void findCaseTwins() {
    std::map<std::string, std::pair<std::string, kernel::Resources::Layer>> first;
    for (const std::string_view path : session_.resources.list("")) {
      const std::string file = session_.resources.sources(path).front().file;
      std::pair later(file, session_.resources.layerOf(session_.documents.placeOf(file)));
      const auto [twin, added] = first.try_emplace(lowerCase(path), later);
      if (added) continue;
      if (later.second.order < twin->second.second.order) std::swap(later, twin->second);
      const std::string& other = twin->second.second.path;
      found_.push_back(
          {later.second.plugin, later.first,
           fmt::format("this does not replace '{}', since their letter case differs", other),
           fmt::format("call it '{}' to replace that, or else give it a name of its own", other)});
    }
  }

  Session& session_;
  const kernel::Plan& plan_;
  std::vector<std::string> read_; // what plugins have asked for at the top of the content
  std::set<std::pair<std::string, std::string>> named_;
  std::vector<Unread> found_;
};

} // namespace

std::vector<Unread> findUnread(Session& session) {
  return Finder(session).find();
}

} // namespace kata::tool
