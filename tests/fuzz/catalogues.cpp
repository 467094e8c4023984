#include "language/po_file.hpp"
#include "target.hpp"

namespace kata::fuzz {
namespace {

void readCatalogue(std::string_view text) {
  const tool::PoFile po = tool::readPo(text);
  for (const std::uint64_t count : {0U, 1U, 12U, 1001U})
    promise(po.plurals.formFor(count) < po.plurals.forms && !po.plurals.classFor(count).empty(),
            "every number has a form");
  for (const tool::PoEntry& entry : po.entries)
    promise(!entry.english.empty() && !entry.forms.empty(), "an entry has both its texts");
  for (const tool::PoMistake& mistake : po.mistakes)
    promise(mistake.line > 0 && !mistake.remedy.empty(), "a mistake has a line and a remedy");
}

} // namespace
} // namespace kata::fuzz

KATA_FUZZ_TARGET(kata::fuzz::readCatalogue);
