#include <kata/detail/unicode.hpp>

#include <linebreak.h>
#include <utf8proc.h>

#include <cstdint>
#include <span>

namespace {

// The C library's wcwidth depends on the locale; gameplay must not.
std::int32_t cells(std::uint32_t codePoint) {
  constexpr std::uint32_t last = 0x10ffff;
  return codePoint > last ? 0 : utf8proc_charwidth(static_cast<utf8proc_int32_t>(codePoint));
}

bool isHangul(std::uint32_t codePoint) {
  return codePoint >= U'가' && codePoint <= U'힣';
}

void lineBreaks(const std::uint32_t* codePoints, std::size_t count, char* breaks) {
  [[maybe_unused]] static const bool ready = (init_linebreak(), true);
  set_linebreaks_utf32(codePoints, count, nullptr, breaks);
  for (char& it : std::span(breaks, count)) it = it == LINEBREAK_NOBREAK ? 0 : 1;
  for (std::size_t i = 0; i + 1 < count; ++i) // Korean is wrapped at its spaces
    if (isHangul(codePoints[i]) && isHangul(codePoints[i + 1])) breaks[i] = 0;
}

constexpr KataUnicode tables{sizeof tables, cells, lineBreaks};

} // namespace

const KataUnicode* kataUnicode() {
  return &tables;
}
