#pragma once
// Texture atlases in the libGDX format, old and new syntax. Reading one needs no window.

#include <kata/context.hpp>
#include <kata/math.hpp>

namespace kata {

/// One frame. All numbers are pixels.
struct AtlasRegion {
  std::size_t page = 0;
  int index = -1;
  int x = 0; ///< its top left on the page
  int y = 0;
  int width = 0; ///< upright, after trimming
  int height = 0;
  bool rotated = false; ///< it lies on the page turned a quarter anticlockwise
  int offsetX = 0;      ///< from the bottom left of the untrimmed frame
  int offsetY = 0;
  int fullWidth = 0; ///< before trimming
  int fullHeight = 0;
  Vec2 pivot; ///< `pivot: x, y`, from the bottom left of the untrimmed frame; else its centre
  std::optional<std::array<int, 4>> split; ///< a nine-patch's left, right, top and bottom
};

struct Atlas {
  std::vector<std::string> pages; ///< image files, relative to the atlas
  std::map<std::string, std::vector<AtlasRegion>, std::less<>> animations; ///< frames by index
};

/// `file` is what messages call it. Nothing if it has mistakes, which are reported.
std::optional<Atlas> parseAtlas(std::string_view text, const std::string& file, Problems& problems);

/// The game's images, read on first use.
class Images {
public:
  explicit Images(Context& game) : game_(game) {}

  /// The atlas at a content path, with its pages as content paths too. Null if it is missing, or
  /// has mistakes (which are reported).
  const Atlas* atlas(const std::string& path);

  /// Reports, at `where`, an image that is missing or unreadable, or an atlas that lacks
  /// `animation`. Returns whether all is well.
  bool check(Node where, const std::string& image, std::string_view animation = "");

private:
  bool checkPng(Node where, const std::string& path);

  Context& game_;
  std::map<std::string, std::optional<Atlas>> atlases_;
};

} // namespace kata
