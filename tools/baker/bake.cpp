#include "bake.hpp"

#include "sheet.hpp"

#include <SFML/Graphics/Image.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <ostream>

namespace kata::baker {
namespace {

namespace fs = std::filesystem;

std::runtime_error fault(const fs::path& file, std::string_view problem, std::string_view remedy) {
  return std::runtime_error(fmt::format("{}: {}\n  {}", file.string(), problem, remedy));
}

/// Reads one byte past `most`, so that the caller can tell a longer file.
std::string readText(const fs::path& file, std::size_t most) {
  std::ifstream stream(file, std::ios::binary);
  if (!stream) throw fault(file, "cannot be read", "Check its permissions.");
  std::string text(most + 1, '\0');
  stream.read(text.data(), std::ssize(text));
  text.resize(stream.gcount());
  return text;
}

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

std::vector<fs::path> findSources(const std::vector<fs::path>& paths) {
  std::vector<fs::path> sources;
  for (const fs::path& path : paths) {
    if (fs::is_directory(path)) {
      for (const auto& entry : fs::recursive_directory_iterator(path))
        if (entry.is_regular_file() && entry.path().extension() == ".art")
          sources.push_back(entry.path());
    } else if (fs::is_regular_file(path) && path.extension() == ".art") {
      sources.push_back(path);
    } else {
      throw fault(path, "is neither an .art file nor a folder", "Check the spelling.");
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

int bakeOne(const Job& job, const fs::path& source, std::ostream& errors) {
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
  if (!(std::ofstream(atlas, std::ios::binary) << sheet.atlas << std::flush))
    throw fault(atlas, "cannot be written", "Check the folder's permissions.");
  return 0;
}

int bakeOrReport(const Job& job, const fs::path& source, std::ostream& errors) {
  try {
    return bakeOne(job, source, errors);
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
  const fs::path file = fs::absolute(source).lexically_normal();
  for (fs::path art = file.parent_path(); art.has_relative_path(); art = art.parent_path()) {
    if (art.filename() != "art") continue;
    const fs::path owner = art.parent_path();
    const fs::path content = owner.filename() == "content" ? owner : owner / "content";
    return (content / "images" / file.lexically_relative(art)).replace_extension(".png");
  }
  throw fault(source, "is not in a folder named art", "Move it to art/, beside plugin.yaml.");
}

int bake(const Job& job, std::ostream& errors) {
  try {
    const auto sources = findSources(job.paths);
    if (sources.empty()) throw std::runtime_error("no .art file was found\n  Name an art folder.");
    if (!job.preview.empty() && sources.size() > 1)
      throw std::runtime_error("--preview shows one sheet\n  Name a single .art file.");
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
