#include "export/exported_game.hpp"

#include "assembly/settings_patches.hpp"
#include "export/carried_libraries.hpp"
#include "export/installation.hpp"
#include "kernel/plugins/library.hpp"
#include "mods/plugin_files.hpp"
#include "mods/refusal.hpp"
#include "platform/process.hpp"

#include <kata/files.hpp>
#include <kata/json.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace kata::tool {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::ordered_json;
using kernel::Manifest;

template <class T>
Json json(const T& value) {
  return Json::parse(toJson(value));
}

class Export {
public:
  Export(Session& session, const platform::System& system, fs::path build)
      : session_(session), game_(session.assembly.game), plan_(session.assembly.plan),
        system_(system), build_(std::move(build)) {}

  FileTree files() {
    manifest_["id"] = game_.gameId;
    for (const char* key : gameKeys)
      if (game_.about.contains(key)) manifest_[key] = json(game_.about.at(key));
    addContent();
    for (const kernel::PlannedPlugin& plugin : plan_.on) addPlugin(plugin.manifest);
    for (const kernel::PlannedPlugin& plugin : plan_.off) noteAbsent(plugin.manifest);
    dropIdlePatches();
    tree_.files["game.yaml"] = manifest_.dump(2) + '\n';
    if (const fs::path own = fs::absolute(game_.files[0]); own != shippedGame(session_.setup.home))
      tree_.files.merge(licencesIn(own.parent_path()).files);
    if (game_.about.contains("icon"))
      if (const std::string* icon = session_.resources.locate(game_.about.at("icon").text()))
        tree_.files["icon.png"] = fs::path(*icon);
    addEngine();
    return std::move(tree_);
  }

private:
  void addContent() {
    manifest_["campaign"] = game_.campaign;
    if (game_.campaign) tree_.addFolder("content", session_.setup.home / "content");
    tree_.files.erase("content/game.yaml");
    for (int layer = 1; const fs::path& folder : game_.contentDirs) {
      const std::size_t before = tree_.files.size();
      const std::string name = fmt::format("content-{}", layer++);
      tree_.addFolder(name, folder);
      if (tree_.files.size() > before) manifest_["content"].push_back(name);
    }
  }

  void addPlugin(const Manifest& plugin) {
    if (plugin.standIn)
      throw Refusal(
          fmt::format("there is only the contract of {}, in {}", plugin.id, plugin.folder.string()),
          "name the plugin itself with --plugin-dir");
    const std::string folder = "plugins/" + plugin.id;
    tree_.add(folder, filesToPlay(plugin));
    if (!plugin.library.empty()) tree_.add(folder, librariesIn(libraryFolder(plugin), system_));
    Node settings;
    if (game_.plugins.contains(plugin.id))
      for (const Node over : game_.plugins.at(plugin.id).settings)
        settings = session_.documents.overlay(settings, over);
    manifest_["plugins"][plugin.id] = settings.isMap() ? json(settings) : Json(true);
  }

  /// A starter's two builds lie side by side.
  fs::path libraryFolder(const Manifest& plugin) const {
    const fs::path library = kernel::ownLibraryFile(plugin, system_).filename();
    if (plugin.layer == 0) {
      const fs::path folder = build_ / "plugins" / plugin.id;
      if (readFile(folder / "plugin.yaml") == readFile(plugin.source.raw()->file)) return folder;
      throw Refusal(fmt::format("{} has no {} {} as this installation does", build_.string(),
                                plugin.id, plugin.version),
                    fmt::format("use the build for {} of Katabasis {}", system_.id, KATA_VERSION));
    }
    const fs::path project =
        fs::absolute(plugin.folder).lexically_normal().parent_path().parent_path().parent_path();
    for (const fs::path& folder :
         {plugin.folder, project / fmt::format("build-{}", system_.id) / "plugins" / plugin.id})
      if (fs::exists(folder / library)) return folder;
    throw Refusal(fmt::format("{} has no library for {}", plugin.id, system_.id),
                  fmt::format("build {} with the SDK for {}, and put it in {}", library.string(),
                              system_.id, plugin.folder.string()));
  }

  /// What it provides is then known to be off, and not misspelt.
  void noteAbsent(const Manifest& plugin) {
    if (plugin.misfit || (!plugin.usable && !plugin.absent)) return;
    if (plugin.layer == game_.playersLayer() && !game_.plugins.contains(plugin.id)) return;
    manifest_["without"][plugin.id] = {{"version", plugin.version},
                                       {"provides", json(plugin.provides)}};
  }

  /// Those of files that went with a plugin that is off.
  void dropIdlePatches() {
    std::set<fs::path> idle;
    const kernel::Resources& content = session_.resources;
    for (const auto& [path, patches] : content.patchesIn(""))
      if (!content.locate(path) && !path.starts_with(fmt::format("{}/", settingsFolder)))
        for (const auto& patch : patches) idle.insert(patch.file);
    std::erase_if(tree_.files,
                  [&](const auto& it) { return idle.contains(std::get<fs::path>(it.second)); });
  }

  void addEngine() {
    tree_.addFolder(licencesFolder, build_ / licencesFolder);
    const fs::path program = system_ == platform::here ? programFile() : build_ / "katabasis.exe";
    if (system_ == platform::onWindows) {
      tree_.files.merge(librariesIn(program.parent_path(), system_).files);
    } else {
      // An installation that carries its libraries hands on those, and not this system's.
      const fs::path carried = program.parent_path() / librariesFolder;
      tree_.addFolder(librariesFolder, carried);
      std::vector<fs::path> libraries;
      for (const auto& [plugin, settings, reason] : plan_.on)
        if (!plugin.library.empty() && (plugin.layer != 0 || !fs::exists(carried)))
          libraries.push_back(kernel::libraryFile(plugin));
      addLibraries(libraries, tree_, session_.diagnostics.problems);
    }
    const std::string name = game_.gameId + std::string(system_.programEnding);
    const auto next = tree_.files.lower_bound(name + '/');
    if (tree_.files.contains(name) ||
        (next != tree_.files.end() && next->first.starts_with(name + '/')))
      throw Refusal(
          fmt::format("the program cannot be called '{}', as another part of the game is", name),
          "give the game another `id`");
    tree_.files[name] = program;
  }

  Session& session_;
  const Game& game_;
  const kernel::Plan& plan_;
  platform::System system_;
  fs::path build_;
  Json manifest_;
  FileTree tree_;
};

} // namespace

FileTree exportedGame(Session& session, const platform::System& system, const fs::path& build) {
  return Export(session, system, build).files();
}

} // namespace kata::tool
