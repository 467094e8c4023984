#pragma once
// What is said, with its blanks and its markup. docs/content/narrative.md lists the markup.

#include <kata/describe.hpp>
#include <kata/expression.hpp>

namespace kata::narrative {

struct Palette {
  Color strong;
  Color slanted;
  std::map<std::string, Color> named;
};
KATA_STRUCT(Palette, (strong, slanted, named));

/// The bytes of a text that are not blank. Wrapping and paging change only the others, so places in
/// a text are counted in these.
int inkOf(std::string_view text);

/// From here on the text has this colour, or if that is transparent its usual one.
struct Tint {
  int from = 0;
  Color color = transparent;
};
KATA_STRUCT(Tint, (from, color));

/// Typing stops here for a while.
struct Rest {
  int at = 0;
  float seconds = 0;
};
KATA_STRUCT(Rest, (at, seconds));

struct Styled {
  std::string text;
  std::vector<Tint> tints;
  std::vector<Rest> rests;
};
KATA_STRUCT(Styled, (text, tints, rests));

/// A phrase as a reader puts it together. Only its words are searched for markup, so no value can
/// pass for any.
struct Draft {
  std::string pattern; ///< its words, with a mark for each blank
  std::vector<Expression> blanks;
  std::vector<std::string> spellings; ///< of each blank

  /// `\[` and `\]` in them are plain brackets.
  void addWords(std::string_view words);
  void addBlank(const Expression& value, std::string spelling);
  void addPlain(std::string_view text);

  /// As the writer wrote it, which is what is translated.
  std::string written() const;
  /// Other words around the same blanks.
  Draft reworded(std::string_view words) const;
};

/// Notes for translators.
inline std::string whoSpeaks(std::string_view name) {
  return name.empty() ? "Narration" : "Speaker: " + std::string(name);
}
inline constexpr std::string_view answerNote = "An answer of the player's";
inline constexpr int longestAnswer = 120; ///< cells

class Phrase {
public:
  /// Rewrites the writer's own words, as to name the keys in them.
  using Reword = std::function<std::string(std::string_view)>;

  /// Marks a value that `check` is told of as the key of a `select`.
  static constexpr char selectKey = '\x01';

  Phrase() = default;
  /// Reports mistakes in the markup, and makes the best of them.
  Phrase(Draft draft, const Palette& palette, Node where, Problems& problems);

  /// Tells translators of it. Until then it is never translated.
  void offer(std::string context, std::string_view note, Node where, const Problems& problems,
             int cells = 0);

  /// Nothing if the player's language has no translation of it.
  std::optional<Phrase> translated(const Palette& palette) const;
  Styled said(const Expression::Facts& facts, const Reword& reword = {}) const;
  bool varies() const;

  // For the reader of markup

  enum class Pick { NONE, SELECT, PLURAL, ORDINAL };
  struct Piece {
    std::string pattern; ///< or with a `pick`, the value that picks
    Color color = transparent;
    float pause = 0;
    Pick pick = Pick::NONE;
    std::map<std::string, std::string> forms;
  };

private:
  std::vector<Piece> pieces_;
  Draft draft_;
  std::optional<std::string> context_;
  bool english_ = true;
};

} // namespace kata::narrative
