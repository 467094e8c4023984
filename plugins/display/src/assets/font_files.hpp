#pragma once

#include <kata/context.hpp>
#include <kata/text.hpp>

struct FT_LibraryRec_;
struct FT_FaceRec_;

namespace kata::display {

/// The ink of one character, on the cells that it takes.
struct Lettering {
  int width = 0;
  int height = 0;
  std::vector<bool> ink; ///< by rows, from the top
};

/// Every font under `fonts/`. It needs no window.
class FontFiles {
public:
  explicit FontFiles(const Content& content);

  /// Reports the game's own fonts if they are missing, and any that cannot be read.
  void check(Problems& problems);
  /// Warns of the first character that no font has.
  void checkText(std::string_view text, Node where, Problems& problems);

  /// From the fonts of the player's language, or else the game's own, or else any. Nothing if none
  /// has it.
  std::optional<Lettering> letter(char32_t codePoint, TextSize size);

private:
  struct File {
    std::string path;
    std::string place;
    std::optional<std::shared_ptr<FT_FaceRec_>> face; ///< once it has been tried; null if in vain
  };

  FT_FaceRec_* faceOf(File& file);

  std::shared_ptr<FT_LibraryRec_> library_;
  std::vector<File> files_;
};

} // namespace kata::display
