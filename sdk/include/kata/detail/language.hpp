#pragma once

#include <kata/extensions.h>

namespace kata::detail {

/// Null if the program offers none.
const KataLanguage* languageOf(const KataHost& host);
/// <kata/words.hpp> uses it from now on. Several games may share one copy of a library.
void speak(const KataLanguage* language);

} // namespace kata::detail
