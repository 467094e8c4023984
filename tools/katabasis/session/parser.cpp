#include "session/parser.hpp"

#include <kata/extensions.h>

namespace kata::tool {
namespace {

void parse(void*, KataText text, KataText name, void* user,
           void (*report)(void*, std::uint32_t, const KataNode*, KataText, KataText),
           void (*take)(void*, const KataNode*)) noexcept {
  Problems problems([&](KataSeverity severity, Node where, Text message, Text remedy) {
    report(user, severity, where.raw(), message.raw(), remedy.raw());
  });
  kernel::Documents documents(problems);
  take(user, documents.parse(Text(text).str(), Text(name).str()).raw());
}

constexpr KataParser parser{sizeof(KataParser), nullptr, parse};

} // namespace

void offerParser(kernel::RunOptions& options) {
  options.extensions[{"parser", 1}] = &parser;
}

} // namespace kata::tool
