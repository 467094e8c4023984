#include "mods/installer.hpp"

#include "check/game_check.hpp"
#include "mods/archive.hpp"
#include "mods/plugin_files.hpp"
#include "platform/crash_guard.hpp"

#include <kata/text.hpp>

#include <boost/algorithm/string/replace.hpp>
#include <boost/crc.hpp>
#include <fmt/ranges.h>

#include <algorithm>
#include <sstream>

namespace kata::tool {
namespace {

namespace fs = std::filesystem;
using kernel::Manifest;

/// Holds the fingerprint of a folder as it was installed.
constexpr auto receipt = ".installed";

std::string fingerprint(const fs::path& folder) {
  std::set<fs::path> files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder))
    if (entry.is_regular_file() && entry.path().filename() != receipt) files.insert(entry);
  boost::crc_32_type sum;
  for (const fs::path& file : files) {
    const std::string bytes = file.lexically_relative(folder).generic_string() + bytesOf(file);
    sum.process_bytes(bytes.data(), bytes.size());
  }
  return fmt::format("{:08x}\n", sum.checksum());
}

bool isAsInstalled(const fs::path& folder) {
  return !fs::is_symlink(folder) && fs::is_directory(folder) && fs::exists(folder / receipt) &&
         readFile(folder / receipt) == fingerprint(folder);
}

/// A mistake in the game, in two lengths.
struct ModMistake {
  std::string brief, place, remedy;

  bool operator==(const ModMistake&) const = default;
};

std::vector<ModMistake> mistakesIn(const Setup& setup, const std::string& mustBeOn,
                                   Guarding guarding) {
  std::ostringstream unseen;
  GameCheck game(unseen);
  std::optional<CrashGuard> guard;
  if (guarding == Guarding::NEEDED) guard.emplace(game.session);
  game.run(setup);
  std::vector<ModMistake> mistakes;
  for (const kernel::Finding& it : game.session.diagnostics.findings())
    if (it.severity == KATA_ERROR)
      mistakes.push_back({it.message, it.where.raw() ? it.where.place() + ": " : "", it.remedy});
  if (const kernel::PlannedPlugin* plugin = game.session.assembly.plan.find(mustBeOn);
      plugin && !plugin->reason.empty() && mistakes.empty())
    mistakes.push_back(
        {fmt::format("{} would be {}", mustBeOn, plugin->reason), "", "see to that first"});
  return mistakes;
}

class PlayersFolder {
public:
  explicit PlayersFolder(Setup setup) : setup_(std::move(setup)), folder_(setup_.userPlugins) {
    if (folder_.empty())
      throw std::runtime_error(
          "this user has no home folder\n  set HOME, or name a folder with --user-dir");
    setup_.room = {};
    setup_.watch = false;
    setup_.run = {.headless = false, .copiesLibraries = true};
  }

  InstallResult install(const fs::path& source, ChoicesFile& choices, Guarding guarding) {
    const FileTree tree = fs::is_directory(source) ? PluginToShare(source, documents_).tree
                                                   : Archive(source).readAll();
    const Workplace workplace(folder_);
    const fs::path fresh = workplace.path / "new";
    tree.writeInto(fresh);
    replaceFile(fresh / receipt, fingerprint(fresh));
    shown_ = {fresh.string(), source.filename().string()};

    const Manifest plugin = readNewcomer(manifestIn(fresh).value());
    const std::vector<Manifest> old = copiesOf(plugin.id);
    const fs::path place = folder_ / plugin.id;
    requireRoomFor(plugin, old);
    const Choices changes = tryOut(plugin, guarding);
    const auto writeChoices = choices.change(changes);

    const auto held = platform::holdInterrupts();
    InstallResult done{plugin.id, plugin.version, old.empty() ? "" : old[0].version,
                       !plugin.library.empty(), place};
    writeChoices(); // first, since a choice does no harm without its plugin
    Workplace::putInPlace(fresh, place);
    dispose(fresh, plugin.id, workplace, done);
    for (const Manifest& copy : old)
      if (!kernel::liesIn(copy.folder, place)) dispose(copy.folder, plugin.id, workplace, done);
    if (!fs::is_directory(source) && kernel::liesIn(source, folder_) && fs::exists(source))
      dispose(source, source.filename().string(), workplace, done);
    return done;
  }

  InstallResult uninstall(const std::string& id, ChoicesFile& choices) {
    const Assembly game = assembleQuietly(setup_, documents_);
    const std::vector<Manifest> copies = copiesOf(id);
    if (copies.empty()) refuseUnknown(id, game);
    for (const kernel::PlannedPlugin& other : game.plan.on)
      for (const kernel::Dependency& needed : other.manifest.needs)
        if (needed.id == id && needed.asked == id && isPlayers(game.plan.find(id)->manifest, game))
          throw Refusal(fmt::format("{} requires {}", other.manifest.id, id),
                        fmt::format("uninstall {} first, or switch it off", other.manifest.id));

    const auto writeChoices = choices.forget(id);
    const Workplace workplace(folder_);
    const auto held = platform::holdInterrupts();
    InstallResult done{id, copies[0].version};
    for (const Manifest& copy : copies) dispose(copy.folder, id, workplace, done);
    if (!game.own.contains(id)) writeChoices();
    return done;
  }

private:
  static bool isPlayers(const Manifest& plugin, const Assembly& game) {
    return plugin.layer == game.game.playersLayer();
  }

  /// The plugins in the folder that have this id, outermost first.
  std::vector<Manifest> copiesOf(const std::string& id) {
    FolderContents found = lookThrough({folder_, true, true});
    std::ranges::copy(found.deeper, std::back_inserter(found.manifests));
    std::vector<Manifest> copies;
    for (const fs::path& file : found.manifests)
      if (Manifest it = readManifest(file, documents_, ignored_, true); it.id == id)
        copies.push_back(std::move(it));
    return copies;
  }

  Manifest readNewcomer(const fs::path& file) {
    std::vector<ModMistake> mistakes;
    Problems problems(
        [&](KataSeverity severity, Node where, std::string_view message, std::string_view remedy) {
          if (severity == KATA_ERROR)
            mistakes.push_back({std::string(message), where.place() + ": ", std::string(remedy)});
        });
    Manifest plugin = readManifest(file, documents_, problems, false);
    if (mistakes.empty() && (kernel::isLitter(plugin.id) || plugin.id.ends_with('.')))
      problems.error(plugin.source["id"], fmt::format("'{}' cannot be a folder's name", plugin.id),
                     "give it an id that neither starts nor ends with a dot");
    refuse(mistakes);
    return plugin;
  }

  void requireRoomFor(const Manifest& plugin, const std::vector<Manifest>& old) {
    const Assembly game = assembleQuietly(setup_, documents_);
    if (const auto* twin = game.plan.find(plugin.id);
        twin && !twin->manifest.absent && !isPlayers(twin->manifest, game))
      throw Refusal(fmt::format("the game has a plugin '{}' of its own, in {}", plugin.id,
                                twin->manifest.folder.string()),
                    "a mod needs another id, and can take that one's place with `implements`");
    const fs::path place = folder_ / plugin.id;
    if (const auto other = manifestIn(place);
        other && std::ranges::count(old, place, &Manifest::folder) == 0)
      throw Refusal(fmt::format("{} holds another plugin", place.string()),
                    "give that folder another name");
  }

  /// Returns the choices that switch it on. A mistake that the game has without it is not its own.
  Choices tryOut(const Manifest& plugin, Guarding guarding) {
    Setup trial = setup_;
    trial.newcomer = plugin.source.raw()->file;
    trial.leftOut.erase(plugin.id);
    const kernel::Plan plan = assembleQuietly(trial, documents_).plan;
    Choices changes;
    for (const std::string& id : toSwitchOnWith(plan, plugin.id)) {
      const Manifest& it = plan.find(id)->manifest;
      if (id == plugin.id || it.library.empty() || it.layer == 0)
        trial.chosen[id] = changes[id] = switchingOn(plan.find(id));
    }
    std::vector<ModMistake> mistakes = mistakesIn(trial, plugin.id, guarding);
    if (!mistakes.empty()) {
      const std::vector<ModMistake> before = mistakesIn(setup_, "", guarding);
      std::erase_if(mistakes,
                    [&](const ModMistake& it) { return std::ranges::count(before, it) != 0; });
    }
    refuse(mistakes);
    return changes;
  }

  /// Names the files as the player knows them.
  void refuse(const std::vector<ModMistake>& mistakes) const {
    if (mistakes.empty()) return;
    const auto shown = [&](const std::string& text) {
      return boost::replace_all_copy(text, shown_.first, shown_.second);
    };
    std::vector<std::string> lines;
    lines.reserve(mistakes.size());
    for (const ModMistake& it : mistakes)
      lines.push_back(shown(it.place + it.brief + (it.remedy.empty() ? "" : "\n    ") + it.remedy));
    Refusal refusal(fmt::format("{} is not installed, and nothing has changed", shown_.second),
                    fmt::to_string(fmt::join(lines, "\n  ")));
    refusal.brief = shown(mistakes[0].brief);
    throw Refusal(refusal);
  }

  [[noreturn]] static void refuseUnknown(const std::string& id, const Assembly& game) {
    if (const auto* plugin = game.plan.find(id);
        plugin && !plugin->manifest.misfit && !plugin->manifest.absent)
      throw Refusal(fmt::format("{} is the game's own, and not among the player's plugins", id),
                    "switch it off on the Plugins screen");
    std::vector<std::string> ids;
    for (const auto* group : {&game.plan.on, &game.plan.off})
      for (const kernel::PlannedPlugin& it : *group)
        if (isPlayers(it.manifest, game) && !it.manifest.misfit) ids.push_back(it.manifest.id);
    throw Refusal(fmt::format("no plugin '{}' is installed", id),
                  ids.empty() ? "the player has none" : suggest(id, ids));
  }

  /// Takes it out of the folder in one step.
  void dispose(const fs::path& path, const std::string& name, const Workplace& workplace,
               InstallResult& done) const {
    if (!fs::exists(fs::symlink_status(path))) return;
    const bool ours = fs::is_symlink(path) || isAsInstalled(path);
    const fs::path shelf = ours ? workplace.path : folder_.parent_path() / "plugins-set-aside";
    fs::create_directories(shelf);
    fs::path to = shelf / name;
    for (int n = 2; fs::exists(fs::symlink_status(to)); ++n)
      to = shelf / fmt::format("{}-{}", n, name);
    fs::rename(path, to);
    if (!ours) done.setAside.push_back(to);
  }

  Setup setup_;
  fs::path folder_;
  Problems ignored_{[](auto...) {}};
  kernel::Documents documents_{ignored_};
  std::pair<std::string, std::string> shown_; // the folder that is checked, and what to call it
};

} // namespace

InstallResult installPlugin(const fs::path& source, const Setup& setup, ChoicesFile& choices,
                            Guarding guarding) {
  const fs::path whole = fs::absolute(source).lexically_normal();
  return PlayersFolder(setup).install(whole.has_filename() ? whole : whole.parent_path(), choices,
                                      guarding);
}

InstallResult uninstallPlugin(const std::string& id, const Setup& setup, ChoicesFile& choices) {
  return PlayersFolder(setup).uninstall(id, choices);
}

} // namespace kata::tool
