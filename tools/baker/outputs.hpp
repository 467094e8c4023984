#pragma once

#include "likeness.hpp"

#include <filesystem>
#include <functional>
#include <iosfwd>
#include <string>
#include <vector>

namespace kata::baker {

/// A file that a source is baked to.
struct Output {
  std::filesystem::path file;
  std::function<Likeness(std::string_view bytes)> compare;
  std::function<std::string()> make;
  /// For a file that is slow to make: a line that changes whenever the file would. The stamp keeps
  /// it, and so spares the comparison.
  std::string origin;
};

/// Brings a source's outputs up to date, all or none. It writes over a file only if the baker wrote
/// that, and with `check` writes nothing. Returns whether they now match the source, and if they do
/// not, tells `errors` why.
bool updateOutputs(const std::filesystem::path& source, const std::vector<Output>& outputs,
                   bool check, std::ostream& errors);

/// Throws, and keeps the file, if there is one that is not an untouched preview.
void writePreview(const std::filesystem::path& file, std::string_view png);

} // namespace kata::baker
