// YAML, patches and the strict reader. What follows a line of "===" patches what comes before it.

#include "kernel/content/documents.hpp"
#include "target.hpp"

#include <kata/json.hpp>
#include <kata/math.hpp>
#include <kata/reader.hpp>

namespace kata::fuzz {
namespace {

enum class Side { LEFT, RIGHT };
KATA_ENUM(Side, (LEFT, RIGHT));

struct Entry {
  Name id;
  std::optional<Vec2> at;
  std::vector<std::string> when;
  Node source;
  static constexpr std::array rules{required("id")};
};
KATA_STRUCT(Entry, (id, at, when));

/// A field of every sort that the reader fills.
struct Thing {
  bool on = false;
  std::uint8_t byte = 0;
  int count = 1;
  std::int64_t big = 0;
  float speed = 1;
  double fine = 0;
  Color color;
  Side side = Side::LEFT;
  Entity entity;
  Text text;
  List<Name> names;
  std::vector<Entry> entries;
  std::map<std::string, int> counts;
  std::map<Entity, float> owed;
  Data with;
  static constexpr std::array rules{between("count", 1, 9), atLeast("speed", 0)};
};
KATA_STRUCT(Thing, (on, byte, count, big, speed, fine, color, side, entity, text, names, entries,
                    counts, owed, with));

void readContent(std::string_view text) {
  Problems problems(
      [](KataSeverity, Node where, std::string_view message, std::string_view remedy) {
        promise(where.place().starts_with("f."), "a mistake has a place");
        promise(!message.empty() && !remedy.empty(), "a mistake has a message and a remedy");
      });
  kernel::Documents documents(problems);
  constexpr std::string_view divider = "\n===\n";
  const std::size_t split = text.find(divider);
  const char* file = text.starts_with("{\"") ? "f.json" : "f.yaml";
  Node document = documents.parse(std::string(text.substr(0, split)), file);
  promise((document.raw() != nullptr) == (problems.errors() == 0), "a refusal has a reason");
  if (document.raw() && split != std::string_view::npos)
    document = documents.patch(
        document, documents.parse(std::string(text.substr(split + divider.size())), "f.yaml"));

  Reader reader(problems);
  Thing thing;
  if (!document.raw() || !reader.read(document, thing)) return;
  const std::string written = toJson(thing);
  Thing again;
  const Node reread = documents.parse(written, "f.yaml");
  promise(reread.raw() && reader.read(reread, again), "what was read can be saved and loaded");
  again.with = thing.with; // free-form, so 1e3 may come back as 1000.0
  promise(toJson(again) == written, "saving and loading change nothing");
}

} // namespace
} // namespace kata::fuzz

KATA_FUZZ_TARGET(kata::fuzz::readContent);
