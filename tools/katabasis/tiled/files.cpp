#include "tiled/files.hpp"

#include <kata/detail/scalars.hpp>
#include <kata/files.hpp>
#include <kata/text.hpp>

#include <fmt/format.h>

#include <cmath>

namespace kata::tool::tiled {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t largestFile = std::size_t{8} << 20;
constexpr auto saveAgain = "open the file in Tiled, and save it again";

} // namespace

Node parseFile(const std::string& file, kernel::Documents& documents) {
  const Node whole = documents.placeOf(file);
  std::string bytes;
  try {
    if (fs::file_size(file) > largestFile)
      throw Mistake{whole, "this file is larger than 8 MiB",
                    "choose a compressed Tile Layer Format in the map's properties"};
    bytes = readFile(file).value_or("");
  } catch (const std::system_error& error) {
    throw Mistake{whole, "this file cannot be read: " + error.code().message(),
                  "check its permissions"};
  }
  if (bytes.find('<') < bytes.find('{')) return parseXml(bytes, file, documents);
  std::optional<Mistake> mistake;
  Problems problems([&](KataSeverity, Node where, std::string_view message, std::string_view) {
    mistake = {where, std::string(message), saveAgain};
  });
  const kernel::Documents::Reporting reporting(documents, problems);
  const Node root = documents.parse(bytes, file);
  if (!root.isMap())
    throw mistake.value_or(Mistake{whole, "this is no file of Tiled's", saveAgain});
  return root;
}

std::string pathMeant(Node written, const std::string& from) {
  const fs::path given = kernel::writtenPath(written.text());
  const std::string path =
      (fs::path(from).parent_path() / given).lexically_normal().generic_string();
  if (path.starts_with("../") || path.starts_with('/') ||
      written.text().find(':') != std::string_view::npos)
    throw Mistake{written, fmt::format("'{}' lies outside the content folder", written.text()),
                  "move it inside, and show Tiled its new place"};
  return path;
}

double numberAt(Node map, std::string_view key, double otherwise) {
  constexpr double largest = 1e10;
  const Node written = map[key];
  if (written && (!detail::parseScalar(written.text(), typeOf<double>(), &otherwise) ||
                  std::abs(otherwise) > largest))
    throw Mistake{
        written,
        fmt::format("'{}' must be a number, but is '{}'", key, firstCells(written.text(), 40)),
        saveAgain};
  return otherwise;
}

int wholeAt(Node map, std::string_view key, int otherwise, int least, int most) {
  const double number = numberAt(map, key, otherwise);
  if (number < least || number > most)
    throw Mistake{map.at(key),
                  fmt::format("'{}' must be from {} to {}, but is {}", key, least, most, number),
                  "change it in Tiled"};
  return static_cast<int>(number);
}

bool truthAt(Node map, std::string_view key, bool otherwise) {
  return map[key] ? map[key].text() == "true" || map[key].text() == "1" : otherwise;
}

Color colorOf(Node written, Color otherwise) {
  std::string digits(written.text().substr(written.text().starts_with('#') ? 1 : 0));
  if (digits.size() == 8) digits = digits.substr(2) + digits.substr(0, 2);
  if (!digits.empty() && !detail::parseScalar('#' + digits, typeOf<Color>(), &otherwise))
    throw Mistake{written, fmt::format("'{}' is no colour", firstCells(written.text(), 40)),
                  saveAgain};
  return otherwise;
}

Node propertyOf(Node owner, std::string_view name) {
  for (const Node property : owner["properties"].items())
    if (lowerCase(property["name"].text()) == name) return property["value"];
  return {};
}

Node classOf(Node owner) {
  return owner["class"].text().empty() ? owner["type"] : owner["class"];
}

Node Maker::scalar(std::string text) const {
  return documents.make(
      {.kind = KATA_NODE_SCALAR, .line = place.line, .column = place.column, .file = place.file},
      std::move(text));
}

Node Maker::number(double value) const {
  constexpr double steps = 1000; // Tiled keeps six digits of a pixel's place
  return scalar(fmt::format("{}", std::round(value * steps) / steps + 0.0));
}

Node Maker::list(const std::vector<Node>& items) const {
  return documents.make(
      {.kind = KATA_NODE_LIST, .line = place.line, .column = place.column, .file = place.file}, {},
      items);
}

Node Maker::map(const std::vector<std::pair<std::string, Node>>& entries) const {
  std::vector<Node> keys;
  std::vector<Node> values;
  for (const auto& [key, value] : entries) {
    keys.push_back(scalar(key));
    values.push_back(value);
  }
  return documents.make(
      {.kind = KATA_NODE_MAP, .line = place.line, .column = place.column, .file = place.file}, keys,
      values);
}

Node Maker::copy(Node value) const {
  std::vector<Node> items;
  std::vector<std::pair<std::string, Node>> entries;
  if (value.isList())
    for (const Node item : value.items()) items.push_back(copy(item));
  for (const auto& [key, inner] : value.entries()) entries.emplace_back(key.text(), copy(inner));
  if (value.isList() || value.isMap()) return value.isList() ? list(items) : map(entries);
  const KataNode& old = *value.raw();
  return documents.make({old.kind, old.quoted, place.line, place.column, place.file},
                        std::string(value.text()));
}

} // namespace kata::tool::tiled
