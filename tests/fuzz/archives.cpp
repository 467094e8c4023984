// A plugin's zip.

#include "mods/archive.hpp"
#include "mods/refusal.hpp"
#include "target.hpp"
#include "written_file.hpp"

#include <algorithm>

namespace kata::fuzz {
namespace {

namespace fs = std::filesystem;

void readArchive(std::string_view bytes) {
  const WrittenFile file("mod.zip", bytes);
  try {
    const tool::Archive archive(file.path);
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
}

} // namespace
} // namespace kata::fuzz

KATA_FUZZ_TARGET(kata::fuzz::readArchive);
