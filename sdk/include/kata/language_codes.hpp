#pragma once

#include <string>
#include <vector>

namespace kata {

inline constexpr std::string_view languageFolder = "lang";

/// In its one spelling: `pt_BR` for `pt-br` and `pt_BR.UTF-8`.
std::string languageCode(std::string_view written);
/// The code of a catalogue at this content path, such as `lang/de.po`. Empty if it is none.
std::string languageOfPath(std::string_view path);
/// The code, and then each that it falls back to: `pt_BR` and `pt`.
std::vector<std::string> fallbacksOf(std::string code);

} // namespace kata
