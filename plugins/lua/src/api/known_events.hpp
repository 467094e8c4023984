#pragma once

#include "vm/vm.hpp"

namespace kata::lua {

/// The events that reach beyond the playthrough, and that a script may hear or read all the same.
/// None tells of a file, the time of day, what is typed, or another plugin's progress.
std::span<const KataEventType> hearableEvents();

/// An event that a script has declared that it uses, by a name such as `heal` or `heal@1`.
struct UsedEvent {
  struct Version {
    KataEventType type;
    std::uint32_t number = 0; ///< in runs
  };
  struct Handler {
    const Ref* function;
    Bus::Hearing hearing;
  };

  std::string written;
  Place place;
  Node where; ///< the same
  std::uint32_t uses = 0;
  bool mustBeState = false;
  std::vector<Handler> handlers;
  std::vector<Version> versions; ///< the newest first; none while its plugin is off

  // What is announced in two versions has happened once.
  std::tuple<Name, std::uint64_t, Ticks> lastHeard;
  std::uint32_t heardAs = 0;

  std::string_view name() const { return std::string_view(written).substr(0, written.find('@')); }
};

/// All the events that one script uses. Their names are looked up once every plugin is there.
class KnownEvents {
public:
  explicit KnownEvents(Vm& vm);

  UsedEvent& declare(const std::string& written, std::uint32_t use);
  /// Throws a `Mistake` unless it has been declared for one of these uses.
  const UsedEvent& used(const std::string& written, std::uint32_t uses) const;
  /// Throws a `Mistake` if it reaches beyond the playthrough.
  void requireWithinPlaythrough(std::string_view name) const;

private:
  void bindAll();
  void bind(UsedEvent& event);
  std::vector<KataEventType> versionsOf(const UsedEvent& event) const;
  std::vector<std::string> names() const;
  void hear(UsedEvent& event, const UsedEvent::Version& version, const Ref& handler,
            const void* value);

  Vm& vm_;
  std::map<std::string, UsedEvent> events_;
  Ticks tick_ = 0;
};

} // namespace kata::lua
