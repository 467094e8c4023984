#include "bake.hpp"

#include "art/png.hpp"
#include "art/sheet.hpp"
#include "files.hpp"
#include "outputs.hpp"
#include "sound/sound_files.hpp"
#include "sound/spectrogram.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ostream>

namespace kata::baker {
namespace {

namespace fs = std::filesystem;

bool isSource(const fs::path& path) {
  return fs::is_regular_file(path) && (path.extension() == ".art" || path.extension() == ".sound");
}

std::vector<fs::path> findSources(const std::vector<fs::path>& paths) {
  std::vector<fs::path> sources;
  for (const fs::path& path : paths) {
    if (fs::is_directory(path)) {
      for (const auto& entry : fs::recursive_directory_iterator(path))
        if (isSource(entry.path())) sources.push_back(entry.path());
    } else if (isSource(path)) {
      sources.push_back(path);
    } else {
      throw fault(path, "is neither an .art or .sound file nor a folder", "Check the spelling.");
    }
  }
  std::ranges::sort(sources);
  return sources;
}

void preview(const Job& job, const fs::path& source, std::vector<Frame> frames) {
  if (!job.only.empty())
    std::erase_if(frames, [&](const Frame& frame) {
      return std::ranges::none_of(
          job.only, [&](const std::string& start) { return frame.animation.starts_with(start); });
    });
  if (frames.empty()) throw fault(source, "has no animation that --only names", "Check the name.");
  writePreview(job.preview, encodePng(contactSheet(frames, job.zoom)));
}

int bakeArt(const Job& job, const fs::path& source, std::ostream& errors) {
  const auto frames = drawFrames(readText(source, limits::sourceBytes));
  if (!job.preview.empty()) {
    preview(job, source, frames);
    return 0;
  }
  const fs::path png = imagePath(source);
  const Sheet sheet = pack(frames, png.filename().string());
  const Output page{png, [&](std::string_view found) { return comparePng(found, sheet.page); },
                    [&] { return encodePng(sheet.page); }};
  const auto compareAtlas = [&](std::string_view found) {
    return withUnixLineEnds(found) == sheet.atlas ? Likeness::SAME : Likeness::DIFFERENT;
  };
  const Output atlas{fs::path(png).replace_extension(".atlas"), compareAtlas,
                     [&] { return sheet.atlas; }};
  return updateOutputs(source, {page, atlas}, job.check, errors) ? 0 : 1;
}

int bakeSound(const Job& job, const fs::path& source, std::ostream& errors) {
  const std::string recipe = readText(source, limits::sourceBytes);
  const Score score = readScore(recipe);
  if (!job.preview.empty()) {
    const Recording recording = mix(score);
    writePreview(job.preview, encodePng(spectrogram(recording)));
    errors << fmt::format("{}: {}\n", source.string(), figures(recording));
    return 0;
  }
  const bool music = score.loopSeconds > 0;
  const char* extension = music ? ".ogg" : ".wav";
  std::string baked;
  const auto make = [&] {
    if (baked.empty()) baked = encodeSound(mix(score), extension);
    return baked;
  };
  const Output sound{soundPath(source).concat(extension),
                     [&](std::string_view found) { return compareSounds(found, make()); }, make,
                     music ? musicOrigin(recipe) : ""};
  return updateOutputs(source, {sound}, job.check, errors) ? 0 : 1;
}

int bakeOrReport(const Job& job, const fs::path& source, std::ostream& errors) {
  try {
    return (source.extension() == ".sound" ? bakeSound : bakeArt)(job, source, errors);
  } catch (const SourceError& error) {
    errors << fmt::format("{}:{}:{}: {}\n", source.string(), error.place.line, error.place.column,
                          error.what());
  } catch (const std::runtime_error& error) {
    errors << error.what() << '\n';
  }
  return 2;
}

} // namespace

fs::path imagePath(const fs::path& source) {
  const SourcePlace place = placeOf(source);
  return (place.content / "images" / place.withinArt).replace_extension(".png");
}

int bake(const Job& job, std::ostream& errors) {
  try {
    const auto sources = findSources(job.paths);
    if (sources.empty())
      throw std::runtime_error("no .art or .sound file was found\n  Name an art folder.");
    if (!job.preview.empty() && sources.size() > 1)
      throw std::runtime_error("--preview shows one source\n  Name a single file.");
    int status = 0;
    for (const fs::path& source : sources)
      status = std::max(status, bakeOrReport(job, source, errors));
    return status;
  } catch (const std::runtime_error& error) {
    errors << error.what() << '\n';
    return 2;
  }
}

} // namespace kata::baker
