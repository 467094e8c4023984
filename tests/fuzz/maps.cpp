// A map of Tiled's, in XML or JSON.

#include "target.hpp"
#include "tiled/map.hpp"
#include "written_file.hpp"

namespace kata::fuzz {
namespace {

void readMap(std::string_view text) {
  const WrittenFile file("room.tmx", text);
  Problems problems(
      [](KataSeverity severity, Node where, std::string_view message, std::string_view remedy) {
        promise(where.raw() && !message.empty() && (severity == KATA_NOTICE || !remedy.empty()),
                "a mistake has a place and a remedy");
      });
  kernel::Documents documents(problems);
  kernel::Resources content(documents, problems);
  content.readMap = tool::tiled::readMap;
  content.mount(file.folder);
  const Node room = content.document("room.yaml");
  promise(room["layout"].isScalar() == (problems.errors() == 0), "a refusal has a reason");
}

} // namespace
} // namespace kata::fuzz

KATA_FUZZ_TARGET(kata::fuzz::readMap);
