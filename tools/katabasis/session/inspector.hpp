#pragma once

#include "session/session.hpp"

#include <kata/extensions.h>

namespace kata::tool {

/// The "inspector" extension of <kata/extensions.h>.
class Inspector {
public:
  Inspector();
  Inspector(const Inspector&) = delete;
  Inspector& operator=(const Inspector&) = delete;

  void offerIn(Setup& setup, Session& session);
  /// Call it after the session is loaded and before it starts.
  void begin();

private:
  struct Batch {
    std::vector<KataSighting> sightings;
    detail::Arena arena;
  };

  void note(kernel::EventBus::Round runs);
  KataList sightings();
  KataList timings();
  void watch(bool on);

  Session* session_ = nullptr;
  KataInspector table_;
  Batch gathering_;
  Batch lent_;
  std::vector<KataTiming> timings_;
  bool watching_ = false;
};

} // namespace kata::tool
