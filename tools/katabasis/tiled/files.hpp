#pragma once
// Tiled's files. Those in XML are read into the shape that its JSON has, so the rest knows one.

#include "kernel/content/resources.hpp"

namespace kata::tool::tiled {

/// Thrown for what cannot be read.
struct Mistake {
  Node where;
  std::string message;
  std::string remedy;
};

/// A map, a tileset or a template. Its nodes belong to `documents`.
Node parseFile(const std::string& file, kernel::Documents& documents);
Node parseXml(const std::string& bytes, const std::string& file, kernel::Documents& documents);

/// The content path that a file at the content path `from` means.
std::string pathMeant(Node written, const std::string& from);

double numberAt(Node map, std::string_view key, double otherwise = 0);
/// One within these bounds.
int wholeAt(Node map, std::string_view key, int otherwise, int least, int most);
bool truthAt(Node map, std::string_view key, bool otherwise = false);
/// Tiled writes its opacity first.
Color colorOf(Node written, Color otherwise = {});

/// The value of a custom property; no node if there is none.
Node propertyOf(Node owner, std::string_view name);
/// `type` before Tiled 1.9, and again from 1.10.
Node classOf(Node owner);

/// Makes nodes that all stand at one place.
struct Maker {
  kernel::Documents& documents;
  KataNode place;

  Node scalar(std::string text) const;
  Node number(double value) const;
  Node list(const std::vector<Node>& items) const;
  Node map(const std::vector<std::pair<std::string, Node>>& entries) const;
  Node copy(Node value) const;
};

} // namespace kata::tool::tiled
