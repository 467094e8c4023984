// `katabasis pack`, `install` and `uninstall`

#include "assembly/contract.hpp"
#include "check/game_check.hpp"
#include "commands/commands.hpp"
#include "contract/plugin_contract.hpp"
#include "mods/archive.hpp"
#include "mods/installer.hpp"
#include "mods/plugin_files.hpp"
#include "platform/crash_guard.hpp"

#include <fmt/format.h>

#include <iostream>

namespace kata::tool {
namespace {

namespace fs = std::filesystem;

void requireInstallable(const FileTree& tree) {
  std::uint64_t bytes = 0;
  for (const auto& [path, source] : tree.files) bytes += bytesOf(source).size();
  if (bytes > Archive::mostBytes || std::ssize(tree.files) > Archive::mostEntries)
    throw Refusal(fmt::format("nobody could install more than {} MiB or {} files",
                              Archive::mostBytes >> 20, Archive::mostEntries),
                  "make several plugins of it");
}

void tellOfSetAside(const InstallResult& done) {
  for (const fs::path& path : done.setAside)
    printLine(fmt::format("What you had put there is now {}", path.string()));
}

} // namespace

Status pack(const Options& options) {
  GameCheck game(std::cerr);
  Session& session = game.session;
  const CrashGuard guard(session);
  session.diagnostics.reportsNotes = false;
  PluginToShare plugin(options.subject, session.documents);
  const kernel::Manifest manifest =
      readManifest(plugin.manifest, session.documents, session.diagnostics.problems, false);
  Setup setup = playersSetup(options, session);
  setup.chosen.clear(); // it must be whole without the packer's other mods
  setup.newcomer = plugin.manifest;
  if (session.diagnostics.errors() > 0 ||
      !game.run(withPlugin(manifest.id, setup, session.documents)))
    throw Refusal(fmt::format("{} is not packed", manifest.id), "mend the errors above");
  if (!session.assembly.plan.isOn(manifest.id))
    throw std::runtime_error(fmt::format("{} is not on\n  leave out --disable", manifest.id));

  plugin.tree.files[contractFile] =
      contractOf(session.assembly.plan.find(manifest.id)->manifest, session);
  FileTree tree;
  tree.add(manifest.id, plugin.tree);
  requireInstallable(tree);
  const std::string zip = fmt::format("{}-{}.zip", manifest.id, manifest.version);
  writeZip(zip, tree);
  printLine(fmt::format("Wrote {}, with {} files.", zip, tree.files.size()));
  return SUCCESS;
}

Status install(const Options& options) {
  Session session(std::cerr);
  options.folders().makePrivate();
  ChoicesFile choices(options.folders().config, options.setup.game, session);
  const InstallResult done =
      installPlugin(options.subject, playersSetup(options, session), choices, Guarding::NEEDED);
  printLine(fmt::format("Installed {} {}{}, and switched it on. It is in {}", done.id, done.version,
                        done.replaced.empty() ? "" : " in place of " + done.replaced,
                        done.folder.string()));
  if (done.native) printLine("It is native code, and runs with all your rights.");
  tellOfSetAside(done);
  return SUCCESS;
}

Status uninstall(const Options& options) {
  Session session(std::cerr);
  ChoicesFile choices(options.folders().config, options.setup.game, session);
  const InstallResult done =
      uninstallPlugin(options.subject, playersSetup(options, session), choices);
  printLine(
      fmt::format("Uninstalled {} {}. What your saves hold of it is kept, for if it comes back.",
                  done.id, done.version));
  tellOfSetAside(done);
  return SUCCESS;
}

} // namespace kata::tool
