#pragma once

#include <boost/locale/utf.hpp>

#include <string_view>

namespace kata::utf8 {

inline constexpr char32_t invalid = boost::locale::utf::illegal;

/// Takes one code point off the front of the text, or else one byte, which is `invalid`.
inline char32_t take(std::string_view& text) {
  const char* next = text.data();
  const auto point = boost::locale::utf::utf_traits<char>::decode(next, text.data() + text.size());
  const bool valid = boost::locale::utf::is_valid_codepoint(point);
  text.remove_prefix(valid ? next - text.data() : 1);
  return valid ? point : invalid;
}

} // namespace kata::utf8
