// An input is a version on one line, and then a range.

#include "target.hpp"
#include <kata/version.hpp>

#include <fmt/format.h>

namespace kata::fuzz {
namespace {

void compareVersions(std::string_view text) {
  const std::string_view written = text.substr(0, text.find('\n'));
  const std::string_view range = text.substr(std::min(written.size() + 1, text.size()));
  const std::optional<Version> parsed = parseVersion(written);
  const Version version = parsed.value_or(Version{{1, 2, 3}});

  promise(parseVersion(version.str()) == version, "a version reads back");
  for (const char* op : {"", "=", "^", "~", ">=", "<="})
    promise(!parsed || satisfies(version, fmt::format("{}{}", op, written)) == true,
            "a version is in its own range");

  const std::optional<bool> met = satisfies(version, range);
  promise(met.has_value() == satisfies({}, range).has_value(),
          "whether a range is well formed does not depend on the version");
  if (met)
    promise(satisfies(version, fmt::format(">=0.0.0-0 {}", range)) == met,
            "a term that always holds changes nothing");
}

} // namespace
} // namespace kata::fuzz

KATA_FUZZ_TARGET(kata::fuzz::compareVersions);
