#include "bake.hpp"

#include "files.hpp"
#include "sheet.hpp"
#include "sound/sound_files.hpp"
#include "sound/spectrogram.hpp"

#include <SFML/Graphics/Image.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <ostream>

namespace kata::baker {
namespace {

namespace fs = std::filesystem;

void savePng(const Canvas& canvas, const fs::path& file) {
  sf::Image image;
  image.create(canvas.width(), canvas.height());
  for (int y = 0; y < canvas.height(); ++y)
    for (int x = 0; x < canvas.width(); ++x) image.setPixel(x, y, sf::Color(canvas.at(x, y)));
  if (!image.saveToFile(file.string()))
    throw fault(file, "cannot be written", "Name a .png file in a folder that you can write to.");
}

/// Pixels are compared, since PNG encoders differ in the bytes they write.
bool isCurrent(const Sheet& sheet, const fs::path& png, const fs::path& atlas) {
  sf::Image image;
  if (!fs::exists(png) || !fs::exists(atlas) || !image.loadFromFile(png.string())) return false;
  const sf::Vector2i size(image.getSize());
  const auto pixel = [&](int x, int y) {
    return image.getPixel(x, y).a == 0 ? clear : image.getPixel(x, y).toInteger();
  };
  return readText(atlas, sheet.atlas.size()) == sheet.atlas &&
         Canvas::from(size.x, size.y, pixel) == sheet.page;
}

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
  savePng(contactSheet(frames, job.zoom), job.preview);
}

int bakeArt(const Job& job, const fs::path& source, std::ostream& errors) {
  const auto frames = drawFrames(readText(source, limits::sourceBytes));
  if (!job.preview.empty()) {
    preview(job, source, frames);
    return 0;
  }
  const fs::path png = imagePath(source);
  const fs::path atlas = fs::path(png).replace_extension(".atlas");
  const Sheet sheet = pack(frames, png.filename().string());
  if (isCurrent(sheet, png, atlas)) return 0;
  if (job.check) {
    errors << fmt::format("{}: {} or its atlas is out of date\n  Run: katabasis-bake {}\n",
                          source.string(), png.string(), source.string());
    return 1;
  }
  fs::create_directories(png.parent_path());
  savePng(sheet.page, png);
  writeText(atlas, sheet.atlas);
  return 0;
}

/// Each of these two returns false if it only checks, and the file is stale.
bool bakeEffect(const Job& job, const Score& score, const fs::path& file) {
  const Recording recording = mix(score);
  if (holds(file, recording)) return true;
  if (!job.check) saveSound(recording, file);
  return !job.check;
}

bool bakeMusic(const Job& job, const Score& score, std::string_view recipe, const fs::path& file,
               const fs::path& stamp) {
  if (fs::exists(file) && fs::exists(stamp)) {
    const std::string expected = stampOf(recipe, file);
    if (readText(stamp, expected.size()) == expected) return true;
  }
  if (job.check) return false;
  saveSound(mix(score), file);
  writeText(stamp, stampOf(recipe, file));
  return true;
}

int bakeSound(const Job& job, const fs::path& source, std::ostream& errors) {
  const std::string recipe = readText(source, limits::sourceBytes);
  const Score score = readScore(recipe);
  if (!job.preview.empty()) {
    const Recording recording = mix(score);
    savePng(spectrogram(recording), job.preview);
    errors << fmt::format("{}: {}\n", source.string(), figures(recording));
    return 0;
  }
  const bool music = score.loopSeconds > 0;
  const fs::path file = soundPath(source).concat(music ? ".ogg" : ".wav");
  const fs::path stamp = fs::path(source).replace_extension(".stamp");
  if (music ? bakeMusic(job, score, recipe, file, stamp) : bakeEffect(job, score, file)) return 0;
  errors << fmt::format("{}: {} is out of date\n  Run: katabasis-bake {}\n", source.string(),
                        file.string(), source.string());
  return 1;
}

int bakeOrReport(const Job& job, const fs::path& source, std::ostream& errors) {
  try {
    return (source.extension() == ".sound" ? bakeSound : bakeArt)(job, source, errors);
  } catch (const ArtError& error) {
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
