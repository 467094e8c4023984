// A plugin's zip.

#include "mods/archive.hpp"
#include "mods/refusal.hpp"
#include "target.hpp"

#include <kata/platform.hpp>

#include <algorithm>
#include <fstream>

namespace kata::fuzz {
namespace {

namespace fs = std::filesystem;

void readArchive(std::string_view bytes) {
  const fs::path folder = platform::makeUniqueFolder(fs::temp_directory_path() / "katabasis-");
  std::ofstream(folder / "mod.zip", std::ios::binary) << bytes;
  try {
    const tool::Archive archive(folder / "mod.zip");
    promise(std::ranges::count(archive.paths(), archive.manifest()) == 1, "it has a manifest");
    for (const std::string& path : archive.paths()) {
      const fs::path within = fs::path(path).lexically_normal();
      promise(!within.empty() && within.is_relative() && *within.begin() != "..",
              "no file lies outside the plugin's folder");
      archive.read(path);
    }
  } catch (const tool::Refusal& refusal) {
    promise(std::string_view(refusal.what()).starts_with("mod.zip"), "a refusal names the file");
  }
  fs::remove_all(folder);
}

} // namespace
} // namespace kata::fuzz

KATA_FUZZ_TARGET(kata::fuzz::readArchive);
