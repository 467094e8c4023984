#pragma once

#include <kata/describe.hpp>
#include <kata/detail/copy.hpp>
#include <kata/problems.hpp>

namespace kata {

/// Fills described values from documents, strictly: an unknown key, a wrong type or a broken rule
/// (<kata/rules.hpp>) is an error at its line. It reports them all, not only the first. A key that
/// is missing or empty leaves its field as it was, and one value may stand for a list of one.
class Reader {
public:
  /// Resolves an entity written as `$name`, or returns nothing if the name is unknown.
  using EntityNames = std::function<std::optional<Entity>(std::string_view)>;

  explicit Reader(Problems& problems, EntityNames entities = {})
      : problems_(problems), entities_(std::move(entities)) {}

  /// Returns whether it found no mistake. `Text`, `Data` and `List` fields borrow from the reader.
  template <class T>
  bool read(Node node, T& value, std::string_view key = "") {
    return read(node, typeOf<T>(), &value, key);
  }
  /// `key` is what messages call the value.
  bool read(Node node, const KataType& type, void* value, std::string_view key = "");

  /// Reads over a value that is already whole, such as a copy of a `base`: no key is required, and
  /// maps and optional values merge. Keys in `skipped` are for the caller to read.
  bool readOver(Node node, const KataType& type, void* value,
                std::span<const std::string_view> skipped = {});

  /// Is shown each single value first, and returns true if it will fill that field in itself.
  std::function<bool(Node written, const KataType& type, void* field)> computed;

private:
  void readValue(Node node, const KataType& type, void* value, std::string_view key);
  void readRecord(Node node, const KataType& type, void* value, std::string_view key);
  void readList(Node node, const KataType& type, void* value, std::string_view key);
  void readMap(Node node, const KataType& type, void* value, std::string_view key);
  void readScalar(Node node, const KataType& type, void* value, std::string_view key);

  Problems& problems_;
  EntityNames entities_;
  detail::Arena arena_;
  bool merging_ = false;
  const KataNode* top_ = nullptr; ///< to which `skipped_` applies
  std::span<const std::string_view> skipped_;
};

} // namespace kata
