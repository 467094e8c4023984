#include "assets/font_files.hpp"

#include <kata/language_codes.hpp>
#include <kata/words.hpp>

#include <fmt/format.h>
#include <freetype/freetype.h>

#include <algorithm>

namespace kata::display {
namespace {

constexpr std::string_view normalFont = "fonts/terminus-normal.otb";
constexpr std::string_view boldFont = "fonts/terminus-bold.otb";
constexpr int subpixels = 64;

bool isFont(std::string_view path) {
  constexpr std::array endings{".otb", ".ttf", ".otf", ".ttc", ".pcf", ".bdf"};
  return std::ranges::any_of(endings, [&](const char* it) { return path.ends_with(it); });
}

enum class Rank { LANGUAGE, OWN, OTHER, FALLBACK, UNUSED };

Rank rankOf(std::string_view path, char32_t codePoint, TextSize size) {
  if (path == normalFont || path == boldFont)
    return (path == normalFont) == (size == TextSize::SMALL) ? Rank::OWN : Rank::UNUSED;
  path.remove_prefix(path.find('/') + 1);
  const std::string folder = languageCode(path.substr(0, path.find('/')));
  if (folder == "fallback") return Rank::FALLBACK;
  const bool ofLanguage =
      codePoint > U'~' && std::ranges::count(fallbacksOf(language().str()), folder) != 0;
  return ofLanguage ? Rank::LANGUAGE : Rank::OTHER;
}

/// How a font comes nearest to a height: a bitmap font by one of its sizes, enlarged whole times.
struct Fit {
  int height = 0;
  int scale = 1;
  int strike = -1;

  bool beats(const Fit& other) const {
    return std::pair(height, -scale) > std::pair(other.height, -other.scale);
  }
};

Fit fitOf(const FT_FaceRec& face, int height) {
  Fit best{FT_IS_SCALABLE(&face) ? height : 0};
  for (int i = 0; i < face.num_fixed_sizes && !FT_IS_SCALABLE(&face); ++i) {
    const int own = std::max(static_cast<int>(face.available_sizes[i].y_ppem / subpixels), 1);
    if (const Fit fit{height / own * own, height / own, i}; fit.beats(best)) best = fit;
  }
  return best;
}

bool load(FT_Face face, char32_t codePoint, const Fit& fit, int width) {
  const auto render = [&] {
    return FT_Load_Char(face, codePoint, FT_LOAD_RENDER | FT_LOAD_TARGET_MONO) == 0;
  };
  if (fit.strike >= 0) return FT_Select_Size(face, fit.strike) == 0 && render();
  if (FT_Set_Pixel_Sizes(face, 0, fit.height) != 0 || !render()) return false;
  const auto advance = static_cast<int>(face->glyph->advance.x / subpixels);
  return advance <= width ||
         (FT_Set_Pixel_Sizes(face, fit.height * width / advance, fit.height) == 0 && render());
}

bool isInked(const FT_Bitmap& bitmap, int x, int y) {
  const unsigned char* row = bitmap.buffer + static_cast<std::ptrdiff_t>(y) * bitmap.pitch;
  if (bitmap.pixel_mode == FT_PIXEL_MODE_MONO) return (row[x / 8] & (0x80U >> (x % 8U))) != 0;
  return bitmap.pixel_mode == FT_PIXEL_MODE_GRAY && row[x] >= 0x80;
}

Lettering inkOf(const FT_FaceRec& face, const Fit& fit, int width, int height) {
  const FT_GlyphSlotRec& glyph = *face.glyph;
  const int ascent = fit.strike >= 0 ? static_cast<int>(face.size->metrics.ascender / subpixels)
                                     : height - height / 7;
  const auto advance = static_cast<int>(glyph.advance.x / subpixels);
  const int left =
      advance == 0 ? 0 : (width - advance * fit.scale) / 2 + glyph.bitmap_left * fit.scale;
  const int top = (height - fit.height) / 2 + (ascent - glyph.bitmap_top) * fit.scale;
  Lettering letter{width, height, std::vector<bool>(static_cast<std::size_t>(width) * height)};
  for (int y = std::max(top, 0);
       y < std::min(height, top + static_cast<int>(glyph.bitmap.rows) * fit.scale); ++y)
    for (int x = std::max(left, 0);
         x < std::min(width, left + static_cast<int>(glyph.bitmap.width) * fit.scale); ++x)
      letter.ink[y * width + x] =
          isInked(glyph.bitmap, (x - left) / fit.scale, (y - top) / fit.scale);
  return letter;
}

} // namespace

FontFiles::FontFiles(const Content& content) {
  FT_Library library = nullptr;
  if (FT_Init_FreeType(&library) != 0) throw std::runtime_error("FreeType cannot start");
  library_.reset(library, FT_Done_FreeType);
  for (const std::string& path : content.list("fonts"))
    if (isFont(path)) files_.push_back({path, content.locate(path).value_or("")});
}

FT_Face FontFiles::faceOf(File& file) {
  if (!file.face) {
    FT_Face face = nullptr;
    FT_New_Face(library_.get(), file.place.c_str(), 0, &face);
    return file.face.emplace(face, [library = library_](FT_Face it) { FT_Done_Face(it); }).get();
  }
  return file.face->get();
}

void FontFiles::check(Problems& problems) {
  for (const std::string_view own : {normalFont, boldFont})
    if (std::ranges::count(files_, own, &File::path) == 0)
      problems.error({}, fmt::format("the font '{}' is missing", own),
                     "install the package fonts-terminus-otb and build the game again");
  for (File& file : files_) {
    const KataNode whole{.file = file.place.c_str()};
    const auto report =
        file.path == normalFont || file.path == boldFont ? &Problems::error : &Problems::flaw;
    if (!faceOf(file))
      (problems.*report)(Node(&whole), "this cannot be read as a font",
                         "put a whole copy of the font in its place");
  }
}

void FontFiles::checkText(std::string_view text, Node where, Problems& problems) {
  for (const char32_t codePoint : codePoints(text)) {
    const auto has = [&](File& it) {
      return faceOf(it) && FT_Get_Char_Index(faceOf(it), codePoint) != 0;
    };
    if (codePoint > U'~' && cellsOf(codePoint) > 0 && std::ranges::none_of(files_, has))
      return problems.warning(
          where,
          fmt::format("no font has the character U+{:04X}, so it shows as a box",
                      static_cast<std::uint32_t>(codePoint)),
          "write another, or put a font that has it under fonts/");
  }
}

std::optional<Lettering> FontFiles::letter(char32_t codePoint, TextSize size) {
  const FontMetrics metrics = fontMetrics(size);
  const int width = metrics.advance * std::max(cellsOf(codePoint), 1);
  for (const Rank rank : {Rank::LANGUAGE, Rank::OWN, Rank::OTHER, Rank::FALLBACK}) {
    FT_Face chosen = nullptr;
    Fit best;
    for (File& file : files_) {
      FT_Face face = rankOf(file.path, codePoint, size) == rank ? faceOf(file) : nullptr;
      if (!face || FT_Get_Char_Index(face, codePoint) == 0) continue;
      if (const Fit fit = fitOf(*face, metrics.height); fit.beats(best)) {
        best = fit;
        chosen = face;
      }
    }
    if (chosen && load(chosen, codePoint, best, width))
      return inkOf(*chosen, best, width, metrics.height);
  }
  return std::nullopt;
}

} // namespace kata::display
