#include "export/installation.hpp"

#include "assembly/game_manifest.hpp"

#include <fmt/format.h>

namespace kata::tool {

namespace fs = std::filesystem;

// The last is for a copy in which the link in <prefix>/bin has become a file.
fs::path homeOf(const fs::path& program) {
  const fs::path folder = program.parent_path();
  for (const fs::path& home :
       {folder, folder.parent_path(), folder.parent_path() / KATA_INSTALL_HOME})
    if (std::error_code none;
        fs::is_directory(home / "plugins", none) && fs::exists(shippedGame(home), none))
      return home;
  throw std::runtime_error(
      fmt::format("the game's plugins and content are not with {}\n"
                  "  unpack or copy the whole folder, and start the program in there",
                  program.string()));
}

std::optional<std::string> exportedId(const fs::path& home) {
  const fs::path manifest = shippedGame(home);
  if (manifest.parent_path() != home) return std::nullopt;
  Problems ignored([](auto...) {}); // until the game is loaded
  kernel::Documents documents(ignored);
  Game game;
  game.read(manifest, manifest, documents, ignored);
  return game.gameId.empty() ? std::nullopt : std::optional(game.gameId);
}

} // namespace kata::tool
