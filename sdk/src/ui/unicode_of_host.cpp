#include <kata/detail/unicode.hpp>

#include <algorithm>
#include <cstdint>

namespace {

/// A library's constants are made before it has a host. This is right for theirs in Latin letters.
constexpr KataUnicode plain{sizeof plain,
                            [](std::uint32_t codePoint) { return codePoint < ' ' ? 0 : 1; },
                            [](const std::uint32_t* codePoints, std::size_t count, char* breaks) {
                              std::transform(codePoints, codePoints + count, breaks,
                                             [](std::uint32_t it) { return it == ' '; });
                            }};

const KataUnicode* borrowed = &plain;

} // namespace

void kata::detail::borrowUnicode(const KataHost& host) {
  if (const void* table = host.extension(host.context, "unicode", 1))
    borrowed = static_cast<const KataUnicode*>(table);
}

// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming): the linker's name
extern "C" const KataUnicode* __wrap_kataUnicode() {
  return borrowed;
}
