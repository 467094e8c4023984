#pragma once

#include <kata/bus.hpp>
#include <kata/content.hpp>

namespace kata {

struct SaveSection;

/// All that a plugin must remember, as described values that live as long as it does. Register
/// them in the constructor. Snapshots cover both sorts.
class Memory {
public:
  Memory(Bus& bus, Content& content, Problems& problems)
      : bus_(bus), content_(content), problems_(problems) {}

  /// The fight in hand: never saved, and free to hold entities. Each needs a name of its own.
  template <class T>
  void transient(std::string_view name, T& value) {
    addTransient(name, partOf(typeOf<T>(), &value));
  }

  /// The player's progress: one value a plugin, with no entity in it. It is saved on request, and
  /// on `gameStarted` is restored or reset before any of the plugin's handlers run.
  ///
  /// A new field takes its default from an old save, and one that a later version added is kept in
  /// the save. For any other change raise `version`, and let `migrate(oldVersion, oldDocument)`
  /// return today's value. A section that cannot be read stops the plugin, so that it is never
  /// saved over. Names that a `mentions` rule covers follow `renamed`.
  template <class T>
  void saved(T& value, int version = 1,
             const std::type_identity_t<std::function<T(int, Node)>>& migrate = {}) {
    Migrate upgrade;
    if (migrate) upgrade = [&value, migrate](int from, Node old) { value = migrate(from, old); };
    addSaved(typeOf<T>(), &value, version, [&value] { value = T{}; }, upgrade);
  }

  std::string snapshot() const;
  /// Fields that the snapshot lacks keep their values, and those that are gone are ignored.
  void restore(Node snapshot);

  // For the SDK's own use

  /// Publishes the saved value, if there is one. A plugin that is stopped through no exception of
  /// its own does so last, so that the next save holds what it had gained since the one before.
  void handOver() const;

  /// A value that writes and reads its own JSON, as one with no description must.
  struct Part {
    std::function<std::string()> write;
    std::function<void(Node)> restore;
  };
  /// How such a value is saved.
  struct Section {
    int version = 1;
    bool migrates = false;
    std::function<std::string()> write;
    std::function<void()> reset;
    std::function<void(int version, Node)> load; ///< follows `reset`
  };
  void addTransient(std::string_view name, Part part);
  void addSaved(Part part, Section section);

private:
  using Migrate = std::function<void(int, Node)>;

  static Part partOf(const KataType& type, void* value);
  void addSaved(const KataType& type, void* value, int version, std::function<void()> reset,
                const Migrate& migrate);
  void readSaved(Node section, const KataType& type, void* value);
  void begin(List<SaveSection> sections);

  Bus& bus_;
  Content& content_;
  Problems& problems_;
  std::map<std::string, Part> parts_;
  Section section_;
  std::string loaded_; ///< the section as it was loaded, if it has fields that the value lacks
};

} // namespace kata
