#pragma once

#include <kata/reader.hpp>

namespace kata {

/// The game's layered content. Paths are relative to a content folder, as in "rooms/crypt.yaml".
/// Documents go by their `.yaml` path, also when the file is `.yml` or `.json`.
class Content {
public:
  Content(const KataHost& host, Problems& problems) : host_(host), problems_(problems) {}

  /// The winning document with its patches applied. Nothing if it is missing, or malformed (which
  /// is reported).
  Node document(std::string_view path) const;

  /// Nothing if the document is missing, or has mistakes (which are reported).
  template <class T>
  std::optional<T> load(std::string_view path) const {
    const Node node = document(path);
    return node.raw() ? read<T>(node) : std::nullopt;
  }

  /// Nothing if the value has mistakes (which are reported); the defaults if it is empty.
  template <class T>
  std::optional<T> read(Node node) const {
    T value{};
    if (!read(node, typeOf<T>(), &value)) return std::nullopt;
    return value;
  }
  template <class T>
  std::optional<T> read(Data data) const {
    if (data.json.empty()) return read<T>(Node());
    const Node node = parse(data);
    return node.raw() ? read<T>(node) : std::nullopt;
  }
  /// Nothing if the data is malformed (which is reported).
  Node parse(Data data) const;

  /// Every content path under a folder, sorted.
  std::vector<std::string> list(std::string_view folder) const;
  /// The documents under a folder, sorted: "crypt" for "rooms/crypt.yaml".
  std::vector<std::string> ids(std::string_view folder) const;
  bool exists(std::string_view path) const { return locate(path).has_value(); }
  /// Where the winning file is on disk, for libraries that open files themselves.
  std::optional<std::string> locate(std::string_view path) const;

  // For the SDK's own use

  bool read(Node node, const KataType& type, void* value) const;

private:
  const KataHost& host_;
  Problems& problems_;
};

} // namespace kata
