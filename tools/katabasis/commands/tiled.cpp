// `katabasis tiled`

#include "check/survey.hpp"
#include "commands/commands.hpp"
#include "mods/refusal.hpp"
#include "platform/crash_guard.hpp"
#include "tiled/writing.hpp"

#include <kata/files.hpp>
#include <kata/text.hpp>

#include <fmt/format.h>

#include <iostream>

namespace kata::tool {
namespace {

namespace fs = std::filesystem;

std::string pathOfRoom(const std::string& written, Session& session) {
  std::string path =
      fmt::format("rooms/{}.yaml", session.definitions.names().current("rooms", written));
  if (session.resources.locate(path)) return path;
  std::vector<std::string> ids;
  for (const fs::path each : session.resources.list("rooms"))
    if (each.extension() == ".yaml") ids.push_back(each.stem().string());
  throw Refusal(fmt::format("no room '{}' has a file", written), suggest(written, ids));
}

} // namespace

// Patches are left out, since they will apply to the map in their turn.
Status writeForTiled(const Options& options) {
  Survey survey;
  Session session(std::cerr);
  const CrashGuard guard(session);
  session.diagnostics.reportsNotes = false;
  Setup setup = playersSetup(options, session);
  survey.offerIn(setup);
  if (!session.load(setup)) return FAILED;

  const std::string path = pathOfRoom(options.subject, session);
  const fs::path file = *session.resources.locate(path);
  const std::string name =
      fs::path(path).stem().string() +
      (kernel::isTiledMap(file) ? lowerCase(file.extension().string()) : ".tmx");
  if (fs::exists(options.folder / name))
    throw std::runtime_error(
        fmt::format("'{}' is there already\n  remove it, or name another folder",
                    (options.folder / name).string()));

  tiled::Files files = kernel::isTiledMap(file)
                           ? tiled::copyOf(path, name, session.resources)
                           : tiled::Files{{name, tiled::mapOf(session.documents.load(file))}};
  files.merge(tiled::projectFor(session.documents.parse(survey.folders["rooms"], "schema.json"),
                                session.definitions.names()));
  for (const auto& [each, bytes] : files) {
    if (fs::exists(options.folder / each)) continue; // it may have been edited
    fs::create_directories((options.folder / each).parent_path());
    replaceFile(options.folder / each, bytes);
  }
  printLine(fmt::format("Wrote {}. Open {} in Tiled.", (options.folder / name).string(),
                        (options.folder / "katabasis.tiled-project").string()));
  if (std::error_code none; fs::equivalent(options.folder, file.parent_path(), none))
    printLine(fmt::format("Then remove {}, since a room has one file.", file.string()));
  return SUCCESS;
}

} // namespace kata::tool
