#pragma once
// What the readers of YAML and JSON share. The libraries' own trees would hide repeated keys, merge
// keys, further documents and alias bombs.

#include "kernel/content/documents.hpp"

#include <map>

namespace kata::kernel {

struct Place {
  std::uint32_t line = 1;
  std::uint32_t column = 1;
};

/// Thrown for a document that cannot be read.
struct Malformed {
  Place place;
  std::string message;
  std::string remedy;
};

Malformed nestedTooDeep(Place place);
Malformed notUtf8(Place place);

/// Builds nodes from values in the order in which they are written.
class Tree {
public:
  /// With its size and depth once aliases are written out.
  struct Built {
    Node node;
    std::size_t size = 1;
    std::size_t depth = 0;
  };

  Tree(Documents& documents, const char* file) : documents_(documents), file_(file) {}

  KataNode at(Place place, KataNodeKind kind = KATA_NODE_EMPTY) const;

  Built empty(Place place);
  Built scalar(Place place, const std::string& text, std::uint32_t quoted);
  void open(Place place, KataNodeKind kind);
  Built close();
  /// As the next key or value of what is open, or else as the root.
  void add(const Built& built, Place place);

  bool atTop() const { return open_.empty(); }
  /// The key whose value comes next, if any.
  Node pendingKey() const;

  Node root;

private:
  struct Open {
    Place place;
    KataNodeKind kind;
    std::vector<Node> keys;
    std::vector<Node> values;
    std::map<std::string_view, std::uint32_t> lines;
    Built total;
  };

  static void addKey(Open& map, Node key, Place place);
  static void applyMergeKey(Open& map);

  Documents& documents_;
  const char* file_;
  std::vector<Open> open_;
};

/// These throw a `Malformed`.
void readYaml(std::string_view text, Tree& tree);
void readJson(std::string_view text, Tree& tree);
bool isJson(std::string_view text);

} // namespace kata::kernel
