#pragma once

#include "session/session.hpp"

namespace kata::tool {

/// Content that is there, and does not do what it was put there for.
struct Unread {
  std::string plugin; ///< empty for the game's own folders
  std::filesystem::path path;
  std::string message;
  std::string remedy;
};

/// Of a game that has been loaded.
std::vector<Unread> findUnread(Session& session);

} // namespace kata::tool
