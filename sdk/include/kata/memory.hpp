#pragma once

#include <kata/bus.hpp>
#include <kata/content.hpp>

namespace kata {

/// All that a plugin must remember, as described values that live as long as it does. Register
/// them in the constructor. Snapshots cover both sorts.
class Memory {
public:
  Memory(Bus& bus, Content& content, Problems& problems)
      : bus_(bus), content_(content), problems_(problems) {}

  /// The fight in hand: never saved, and free to hold entities. Each needs a name of its own.
  template <class T>
  void transient(std::string_view name, T& value) {
    add(name, typeOf<T>(), &value);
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
    addSaved(typeOf<T>(), &value, version, [&value] { value = T{}; }, std::move(upgrade));
  }

  std::string snapshot() const;
  /// Fields that the snapshot lacks keep their values, and those that are gone are ignored.
  void restore(Node snapshot);

  // For the SDK's own use

  /// Publishes the saved value, if there is one. A plugin that is stopped through no exception of
  /// its own does so last, so that the next save holds what it had gained since the one before.
  void handOver() const;

private:
  using Migrate = std::function<void(int, Node)>;

  void add(std::string_view name, const KataType& type, void* value);
  void addSaved(const KataType& type, void* value, int version, std::function<void()> reset,
                Migrate migrate);

  void readSaved(Node section);

  struct Part {
    const KataType* type;
    void* value;
  };

  Bus& bus_;
  Content& content_;
  Problems& problems_;
  std::map<std::string, Part> parts_;
  int savedVersion_ = 0;
  std::string loaded_; ///< the section as it was loaded, if it has fields that the value lacks
};

} // namespace kata
