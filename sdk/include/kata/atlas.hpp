#pragma once
// Texture atlases in the libGDX format, old and new syntax. Reading one needs no window.

#include <kata/context.hpp>
#include <kata/math.hpp>

namespace kata {

struct ImageSize {
  static constexpr std::uint32_t longestSide = 4096; ///< of any image that the game will draw

  std::uint32_t width = 0;
  std::uint32_t height = 0;

  Vec2 pixels() const { return {static_cast<float>(width), static_cast<float>(height)}; }
  bool tooLarge() const { return width > longestSide || height > longestSide; }
};

/// What the file's header claims: nothing is decoded. Nothing if it is no PNG file.
std::optional<ImageSize> sizeOfPng(const std::string& file);

/// Whether an image is an atlas, by its ending in any letter case.
bool isAtlas(std::string_view image);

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
  bool premultiplied = false;              ///< its page says `pma: true`

  bool liesOn(ImageSize pageSize) const;
};

struct Atlas {
  std::vector<std::string> pages; ///< image files, relative to the atlas, with forward slashes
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

  /// Reports, at `where`, an image that is missing, unreadable or too large, or an atlas that lacks
  /// `animation` or has a frame of it off its page. Returns whether all is well.
  bool check(Node where, const std::string& image, std::string_view animation = "");
  /// The same for several animations. Returns whether an image is named, and is there.
  bool checkAll(Node where, Name image, List<Name> animations);

  /// Of a PNG, or of the first frame of an atlas's animation. Zero if there is none.
  ImageSize sizeOf(Name image, Name animation = {});

private:
  std::optional<ImageSize> checkPng(Node where, const std::string& path);

  Context& game_;
  std::map<std::string, std::optional<Atlas>> atlases_;
  std::map<std::string, ImageSize> sizes_; // of the PNG files that have been found sound
};

} // namespace kata
