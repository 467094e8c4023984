#pragma once

#include "kernel/kernel.hpp"

#include <fstream>

namespace kata::tool {

/// The --trace file, if one was asked for: a line of JSON for each event.
class Trace {
public:
  /// A filter's terms are an event's name or `from:plugin`, with `*` for any text. With a leading
  /// `-` a term leaves events out; if there are others, only what they match is kept.
  Trace(std::filesystem::path path, const std::vector<std::string>& filter);

  /// Call it before the kernel starts. The trace must outlive every round.
  void follow(kernel::Kernel& kernel, Problems& problems);
  /// Throws if the file cannot be written.
  void flush();

private:
  struct Term {
    std::string pattern;
    bool excludes;

    bool matches(const char* name) const;
  };

  void checkFilter(kernel::Kernel& kernel, Problems& problems) const;
  bool keeps(const char* event, Name publisher) const;
  void write(kernel::Kernel& kernel, const KataRun& run);

  std::filesystem::path path_;
  std::vector<Term> filter_;
  std::ofstream file_;
};

} // namespace kata::tool
