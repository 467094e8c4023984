#pragma once

#include <kata/extensions.h>

namespace kata::detail {

/// Null in a game before 1.1.
const KataLanguage* languageOf(const KataHost& host);
/// <kata/words.hpp> uses it from now on. Several games may share one copy of a library.
void speak(const KataLanguage* language);

} // namespace kata::detail
