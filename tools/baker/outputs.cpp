#include "outputs.hpp"

#include "art/png.hpp"
#include "files.hpp"
#include "replace.hpp"
#include "stamp.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ostream>

namespace kata::baker {
namespace {

namespace fs = std::filesystem;

/// What is at an output's path.
struct Found {
  const Output* output = nullptr;
  std::optional<std::string> bytes;
  bool current = false;
  bool replaceable = true;
};

Found inspect(const Output& output, const Stamp& stamp) {
  Found found{&output, bytesOf(output.file)};
  if (!found.bytes) return found;
  const auto origin = stamp.originOf(output.file, *found.bytes);
  Likeness likeness = Likeness::DIFFERENT;
  if (!origin || output.origin.empty())
    likeness = output.compare(*found.bytes);
  else if (*origin == output.origin)
    likeness = Likeness::SAME;
  found.current = likeness != Likeness::DIFFERENT;
  found.replaceable = origin || likeness == Likeness::SAME;
  return found;
}

bool isInTheWay(const Found& found) {
  return !found.current && !found.replaceable;
}

void reportKept(const fs::path& source, const std::vector<Found>& all, std::ostream& errors) {
  for (const Found& found : all)
    if (isInTheWay(found))
      errors << fmt::format(
          "{0}: {1} is kept: it differs from this source, and no stamp says that it was baked\n"
          "  If it was made or edited by hand, remove {0}. To have it baked again, delete {1}.\n",
          source.string(), found.output->file.string());
}

void reportStale(const fs::path& source, const std::vector<Found>& all, std::ostream& errors) {
  for (const Found& found : all)
    if (!found.current)
      errors << fmt::format("{0}: {1} is out of date\n  Run: katabasis-bake {0}\n", source.string(),
                            found.output->file.string());
}

void write(const std::vector<Found>& all, Stamp& stamp) {
  std::vector<Replacement> replacements;
  for (const Found& found : all) {
    const Output& output = *found.output;
    if (!found.current) {
      replacements.push_back({output.file, output.make()});
      stamp.record(output.file, replacements.back().bytes, output.origin);
      fs::create_directories(output.file.parent_path());
    } else if (found.replaceable) {
      stamp.record(output.file, *found.bytes, output.origin);
    }
  }
  // Music takes long enough to make that someone may have saved a file meanwhile.
  for (const Found& found : all)
    if (bytesOf(found.output->file) != found.bytes)
      throw fault(found.output->file, "changed while it was being baked, and is kept",
                  "Bake it again.");
  // The stamp goes last. If the power fails before it, the new files are known by their likeness.
  if (stamp.needsWriting()) replacements.push_back({stamp.file(), stamp.text()});
  replaceFiles(replacements);
}

} // namespace

bool updateOutputs(const fs::path& source, const std::vector<Output>& outputs, bool check,
                   std::ostream& errors) {
  Stamp stamp(source);
  std::vector<Found> all;
  all.reserve(outputs.size());
  for (const Output& output : outputs) all.push_back(inspect(output, stamp));
  if (std::ranges::any_of(all, isInTheWay)) {
    reportKept(source, all, errors);
    return false;
  }
  if (check) {
    reportStale(source, all, errors);
    return std::ranges::all_of(all, &Found::current);
  }
  write(all, stamp);
  return true;
}

void writePreview(const fs::path& file, std::string_view png) {
  if (file.extension() != ".png" && file.extension() != ".PNG")
    throw fault(file, "cannot hold a preview", "Name a .png file.");
  if (const auto bytes = bytesOf(file); bytes && !isUntouchedPreview(*bytes))
    throw fault(file, "is kept: it is not a preview as the baker wrote it",
                "Name another file, or delete this one.");
  replaceFiles({{file, markedAsPreview(png)}});
}

} // namespace kata::baker
