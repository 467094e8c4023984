#pragma once

#include <kata/extensions.h>

/// In a program, the tables of utf8proc and libunibreak. kata_add_plugin has the linker wrap this
/// name, so in a plugin's library they are the host's.
extern "C" const KataUnicode* kataUnicode();

namespace kata::detail {

void borrowUnicode(const KataHost& host);

} // namespace kata::detail
