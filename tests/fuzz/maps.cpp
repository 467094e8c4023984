// A map of Tiled's, in XML or JSON.

#include "target.hpp"
#include "tiled/map.hpp"

#include <kata/platform.hpp>

#include <fstream>

namespace kata::fuzz {
namespace {

namespace fs = std::filesystem;

void readMap(std::string_view text) {
  const fs::path folder = platform::makeUniqueFolder(fs::temp_directory_path() / "katabasis-");
  std::ofstream(folder / "room.tmx", std::ios::binary) << text;
  Problems problems(
      [](KataSeverity severity, Node where, std::string_view message, std::string_view remedy) {
        promise(where.raw() && !message.empty() && (severity == KATA_NOTICE || !remedy.empty()),
                "a mistake has a place and a remedy");
      });
  kernel::Documents documents(problems);
  kernel::Resources content(documents, problems);
  content.readMap = tool::tiled::readMap;
  content.mount(folder);
  const Node room = content.document("room.yaml");
  promise(room["layout"].isScalar() == (problems.errors() == 0), "a refusal has a reason");
  fs::remove_all(folder);
}

} // namespace
} // namespace kata::fuzz

KATA_FUZZ_TARGET(kata::fuzz::readMap);
