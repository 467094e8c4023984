#pragma once

#include "art/script.hpp"

namespace kata::baker {

struct Sheet {
  Canvas page;
  /// In the libGDX texture atlas format, new syntax.
  std::string atlas;
};

/// Packs frames untrimmed, a clear pixel apart. Throws SourceError when they overflow the page.
Sheet pack(const std::vector<Frame>& frames, const std::string& imageName);

/// The frames on a dark floor, for looking at. An animation is kept on one row where it fits.
Canvas contactSheet(const std::vector<Frame>& frames, int zoom);

} // namespace kata::baker
