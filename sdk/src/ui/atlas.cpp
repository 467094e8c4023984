#include <kata/atlas.hpp>
#include <kata/text.hpp>

#include <kata/detail/scalars.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

namespace kata {
namespace {

constexpr int largestNumber = 1 << 16;

/// A line with no colon names a page if it follows a blank line, and otherwise a region.
class AtlasParser {
public:
  AtlasParser(const std::string& file, Problems& problems)
      : here_{.line = 0, .column = 1, .file = file.c_str()}, problems_(problems) {}

  void take(std::string_view line) {
    ++here_.line;
    const std::size_t colon = line.find(':');
    if (line.empty()) {
      endRegion();
      inPage_ = false;
    } else if (colon != std::string_view::npos) {
      const std::string_view key = trimmed(line.substr(0, colon));
      const std::string_view value = trimmed(line.substr(colon + 1));
      if (region_) field(key, value);
      if (key == "pma") premultiplied_ = value == "true";
    } else if (!inPage_) {
      std::ranges::replace(atlas_.pages.emplace_back(line), '\\', '/');
      premultiplied_ = false;
      inPage_ = true;
    } else {
      endRegion();
      region_ = Pending{std::string(line),
                        here_,
                        {.page = atlas_.pages.size() - 1, .premultiplied = premultiplied_}};
    }
  }

  Atlas finish() {
    endRegion();
    for (auto& [name, frames] : atlas_.animations)
      std::ranges::stable_sort(frames, {}, &AtlasRegion::index);
    return std::move(atlas_);
  }

private:
  struct Pending {
    std::string name;
    KataNode place;
    AtlasRegion region;
    std::optional<Vec2> pivot;
  };

  template <class... T>
  void numbers(std::string_view key, std::string_view text, T&... values) {
    const auto next = [&]<class N>(N& value) {
      const std::size_t comma = std::min(text.find(','), text.size());
      const bool good = detail::parseScalar(trimmed(text.substr(0, comma)), typeOf<N>(), &value);
      text.remove_prefix(std::min(comma + 1, text.size()));
      return good && value >= -largestNumber && value <= largestNumber;
    };
    if ((next(values) && ...) && text.empty()) return;
    problems_.error(Node(&here_),
                    fmt::format("'{}' must be {} number(s), within {} of zero", key,
                                sizeof...(values), largestNumber),
                    "write them with commas between, or pack the atlas again");
  }

  void field(std::string_view key, std::string_view text) {
    AtlasRegion& r = region_->region;
    if (key == "xy") numbers(key, text, r.x, r.y);
    if (key == "size") numbers(key, text, r.width, r.height);
    if (key == "bounds") numbers(key, text, r.x, r.y, r.width, r.height);
    if (key == "offset") numbers(key, text, r.offsetX, r.offsetY);
    if (key == "orig") numbers(key, text, r.fullWidth, r.fullHeight);
    if (key == "offsets") numbers(key, text, r.offsetX, r.offsetY, r.fullWidth, r.fullHeight);
    if (key == "index") numbers(key, text, r.index);
    if (key == "pivot") {
      Vec2& pivot = region_->pivot.emplace();
      numbers(key, text, pivot.x, pivot.y);
    }
    if (key == "split") {
      auto& [left, right, top, bottom] = r.split.emplace();
      numbers(key, text, left, right, top, bottom);
    }
    if (key == "rotate") {
      r.rotated = text == "true" || text == "90";
      if (!r.rotated && text != "false" && text != "0")
        problems_.error(Node(&here_), fmt::format("a region cannot be rotated by '{}'", text),
                        "pack the atlas with quarter turns only: true, false, 90 or 0");
    }
  }

  void endRegion() {
    if (!region_) return;
    AtlasRegion& r = region_->region;
    // A packer trims a blank frame to nothing, and may place that at -1.
    if (r.width == 0 || r.height == 0) r.x = r.y = r.width = r.height = 0;
    if (std::min({r.x, r.y, r.width, r.height}) < 0)
      problems_.error(Node(&region_->place),
                      fmt::format("the region '{}' has no place on its page", region_->name),
                      "give it `bounds: x, y, width, height`, or `xy:` and `size:`");
    if (r.fullWidth <= 0 || r.fullHeight <= 0)
      std::tie(r.fullWidth, r.fullHeight) = std::pair(std::max(r.width, 1), std::max(r.height, 1));
    r.pivot = region_->pivot.value_or(
        Vec2{static_cast<float>(r.fullWidth), static_cast<float>(r.fullHeight)} / 2);
    atlas_.animations[region_->name].push_back(r);
    region_.reset();
  }

  KataNode here_;
  Problems& problems_;
  Atlas atlas_;
  bool inPage_ = false;
  bool premultiplied_ = false;
  std::optional<Pending> region_;
};

} // namespace

bool AtlasRegion::liesOn(ImageSize pageSize) const {
  const std::int64_t right = std::int64_t{x} + (rotated ? height : width);
  const std::int64_t bottom = std::int64_t{y} + (rotated ? width : height);
  return std::min({x, y, width, height}) >= 0 && right <= pageSize.width &&
         bottom <= pageSize.height;
}

bool isAtlas(std::string_view image) {
  constexpr std::string_view ending = ".atlas";
  return image.size() >= ending.size() &&
         lowerCase(image.substr(image.size() - ending.size())) == ending;
}

std::optional<Atlas> parseAtlas(std::string_view text, const std::string& file,
                                Problems& problems) {
  text = withoutByteOrderMark(text);
  const int errors = problems.errors();
  if (const std::size_t first = text.find_first_not_of(" \t\r\n");
      first == std::string_view::npos || text[first] == '{' || text[first] == '<') {
    const KataNode whole{.line = 1, .column = 1, .file = file.c_str()};
    problems.error(Node(&whole), "this is not an atlas in the libGDX format",
                   "have the packer export for libGDX, and not as JSON or XML");
    return std::nullopt;
  }
  AtlasParser parser(file, problems);
  std::istringstream lines{std::string(text)};
  for (std::string line; std::getline(lines, line) && problems.errors() < errors + 20;)
    parser.take(trimmed(line));
  Atlas atlas = parser.finish();
  return problems.errors() == errors ? std::optional(std::move(atlas)) : std::nullopt;
}

} // namespace kata
