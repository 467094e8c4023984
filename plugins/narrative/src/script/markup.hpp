#pragma once

#include "script/phrase.hpp"

namespace kata::narrative {

/// Brackets that are no markup, as in "[sighs]", stay as words.
std::vector<Phrase::Piece> readMarkup(std::string_view pattern, const Palette& palette, Node where,
                                      Problems& problems);

} // namespace kata::narrative
