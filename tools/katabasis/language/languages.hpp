#pragma once

#include "check/names.hpp"
#include "kernel/kernel.hpp"
#include "language/translations.hpp"

#include <kata/extensions.h>

namespace kata::tool {

class Session;

inline constexpr std::string_view pseudoLanguage = "pseudo";

/// The "language" extension of <kata/extensions.h>. It follows the preference `language`.
class Languages {
public:
  explicit Languages(Session& session);
  Languages(const Languages&) = delete;
  Languages& operator=(const Languages&) = delete;

  void offerIn(kernel::RunOptions& options) const { options.extensions[{"language", 1}] = &table_; }

  /// Once the game is loaded: takes the command line's language, or else the system's.
  void begin();
  /// Before the plugins start, and after. What the player has stored counts over the system's
  /// language, and the command line's over that.
  void beforeStart();
  void afterStart();
  void choose(std::string_view wanted);
  /// After the content has changed.
  void readAgain();

  Name current() const { return current_; }
  const Translations& translations() const { return translations_; }
  const SourceTexts& texts() const { return texts_; }
  /// Under `katabasis check`: each text that a font has to draw, as a mention of `texts`.
  std::vector<Mention> toDraw();

private:
  /// The nearest that there is a catalogue for, or nothing.
  std::string available(std::string_view wanted) const;
  void note(Name reader, const KataPlayerText& text);
  void announce();

  Session& session_;
  KataLanguage table_;
  Name current_ = "en";
  Translations translations_;
  SourceTexts texts_;
  bool started_ = false;
};

/// What `katabasis check` has to say of the catalogues. Returns the coverage of the language that
/// the command line names, if any.
std::string checkTranslations(Session& session);

} // namespace kata::tool
