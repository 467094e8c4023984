#pragma once

#include <kata/node.hpp>

#include <deque>
#include <string>

namespace kata::narrative::yarn {

/// Makes nodes for what stands in a Yarn file, so that it is reported and published as what stands
/// in a document is. They last as long as this does.
class Places {
public:
  Node scalar(std::string_view text, const std::string& file, std::size_t line, std::size_t column);
  /// At the place of `beside`.
  Node scalar(std::string_view text, Node beside);
  Node map(const std::vector<Node::Entry>& entries, Node beside);

private:
  Node add(const KataNode& node);

  std::deque<KataNode> nodes_;
  std::deque<std::string> files_;
  std::deque<std::string> texts_;
  std::deque<std::vector<const KataNode*>> rows_;
};

} // namespace kata::narrative::yarn
