// `katabasis export` and `bundle`

#include "check/game_check.hpp"
#include "commands/commands.hpp"
#include "export/carried_libraries.hpp"
#include "export/exported_game.hpp"
#include "export/installation.hpp"
#include "kernel/plugins/library.hpp"
#include "mods/archive.hpp"
#include "mods/refusal.hpp"
#include "platform/crash_guard.hpp"
#include "platform/process.hpp"

#include <kata/text.hpp>

#include <fmt/format.h>

#include <iostream>

namespace kata::tool {
namespace {

namespace fs = std::filesystem;

/// Lists what an export wrote, so that the next may replace it.
constexpr auto listFile = ".exported";

fs::path buildFor(const platform::System& system, const Options& options) {
  if (system == platform::here) return options.setup.home;
  if (system == platform::onLinux)
    throw std::runtime_error("a game for Linux is exported on Linux\n  use the tarball there");
  const fs::path given = options.build.empty() ? options.setup.home / "windows" : options.build;
  std::error_code none;
  if (fs::exists(given / "katabasis.exe", none)) return given;
  throw std::runtime_error(
      fmt::format("there is no Katabasis for Windows in {}\n  unpack "
                  "katabasis-{}-windows-x86_64.zip and name the folder of "
                  "katabasis.exe with --build; in the source tree, tools/windows makes it",
                  given.string(), KATA_VERSION));
}

void requireReplaceable(const fs::path& folder) {
  if (!fs::exists(folder)) return;
  const auto refusal = [&](const fs::path& file) {
    return std::runtime_error(
        fmt::format("that would remove '{}', which no export wrote\n  name a new or empty folder",
                    file.string()));
  };
  if (!fs::is_directory(folder)) throw refusal(folder);
  const std::string listed = readFile(folder / listFile).value_or("");
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder))
    if (const std::string path = entry.path().lexically_relative(folder).generic_string();
        !entry.is_directory() && listed.find('\n' + path + '\n') == std::string::npos)
      throw refusal(entry);
}

void writeFolder(const fs::path& folder, FileTree tree) {
  std::string listed = fmt::format("\n{}\n", listFile);
  for (const auto& [path, source] : tree.files) listed += path + '\n';
  tree.files[listFile] = listed;
  const Workplace workplace(folder.parent_path());
  tree.writeInto(workplace.path / "game");
  Workplace::putInPlace(workplace.path / "game", folder);
}

} // namespace

Status exportGame(const Options& options) {
  const platform::System& system = options.platform.empty()      ? platform::here
                                   : options.platform == "linux" ? platform::onLinux
                                                                 : platform::onWindows;
  const fs::path build = buildFor(system, options);
  fs::path target = fs::weakly_canonical(fs::absolute(options.subject));
  if (!target.has_filename()) target = target.parent_path();
  const bool packed = lowerCase(target.extension().string()) == ".zip";
  if (!packed) requireReplaceable(target);
  if (std::error_code none; fs::equivalent(target, ".", none))
    throw std::runtime_error(
        "the current folder cannot be replaced\n  name a new one, as in `export out`");

  GameCheck game(std::cerr);
  Session& session = game.session;
  const CrashGuard guard(session);
  session.diagnostics.reportsNotes = false;
  Setup setup = playersSetup(options, session);
  setup.chosen.clear(); // the exporter's own mods are no part of the game
  if (!game.run(setup)) throw Refusal("the game is not exported", "mend the errors above");
  const std::string& id = session.assembly.game.gameId;
  if (!isIdentifier(id))
    throw Refusal(fmt::format("{} has no `id`, which names the program and its folder of saves",
                              setup.game.string()),
                  "add one, as in `id: salt-road`");

  for (const fs::path& folder : session.assembly.game.contentDirs)
    if (kernel::leadsInto(target, folder))
      throw std::runtime_error(
          fmt::format("'{}' would become part of the game's content\n  name a place outside '{}'",
                      options.subject, folder.string()));
  const FileTree tree = exportedGame(session, system, build);
  if (packed) {
    FileTree whole;
    whole.add(id, tree);
    fs::create_directories(target.parent_path());
    writeZip(target, whole);
  } else {
    writeFolder(target, tree);
  }
  printLine(fmt::format("Wrote {}, with {} plugins, for {}. Its program is {}{}", options.subject,
                        session.assembly.plan.on.size(), system.id,
                        (fs::path(packed ? id : options.subject) / id).string(),
                        system.programEnding));
  return SUCCESS;
}

Status bundle(const Options& options) {
  Session session(std::cerr);
  const fs::path& home = options.setup.home;
  const fs::path beside = programFile().parent_path();
  std::vector<fs::path> plugins;
  for (const auto& [id, plugin] :
       findPlugins({{home / "plugins"}}, session.documents, session.diagnostics.problems))
    if (!plugin.library.empty()) plugins.push_back(kernel::libraryFile(plugin));
  if (!fs::exists(beside / librariesFolder)) {
    FileTree tree;
    tree.addFolder(licencesFolder, home / licencesFolder);
    addLibraries(plugins, tree, session.diagnostics.problems);
    const Workplace workplace(home);
    tree.writeInto(workplace.path);
    Workplace::putInPlace(workplace.path / licencesFolder, home / licencesFolder);
    if (fs::exists(workplace.path / librariesFolder))
      Workplace::putInPlace(workplace.path / librariesFolder, beside / librariesFolder);
  }
  printLine(fmt::format("{} carries the libraries that it needs.", home.string()));
  return SUCCESS;
}

} // namespace kata::tool
