#pragma once
// Fingerprints of a run, for each gameplay plugin. They go by field, so they do not depend on
// padding or on the compiler. Hosts are not hashed.

#include "kernel/kernel.hpp"

namespace kata::tool {

using Hashes = std::map<std::string, std::uint64_t>;

/// All that each remembers and retains. Ask between ticks.
Hashes stateHashes(kernel::Kernel& kernel);
/// One number for all of those, as 16 hexadecimal digits.
std::string stateHash(kernel::Kernel& kernel);

/// What each has published.
class PublishedHashes {
public:
  /// It must outlive every round.
  explicit PublishedHashes(kernel::Kernel& kernel);
  PublishedHashes(const PublishedHashes&) = delete;
  PublishedHashes& operator=(const PublishedHashes&) = delete;

  /// Since the last call, for those that have published anything. Kept to 32 bits, as there is one
  /// for every tick.
  Hashes take();
  /// The plugins of the last `take`, in the order in which each first published.
  const std::vector<std::string>& order() const { return order_; }

private:
  kernel::Kernel& kernel_;
  std::vector<std::pair<KataName, std::uint64_t>> hashes_;
  std::vector<std::string> order_;
};

} // namespace kata::tool
