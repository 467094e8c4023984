#include "tiled/writing.hpp"

#include "tiled/classes.hpp"
#include "tiled/files.hpp"

#include <kata/detail/scalars.hpp>
#include <kata/files.hpp>
#include <kata/json.hpp>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/ranges.h>

#include <algorithm>
#include <sstream>

namespace kata::tool::tiled {
namespace {

constexpr int objectSize = 16;

std::string_view typeOfValue(Node value) {
  const std::string_view text = value.text();
  if (!value.isScalar() || value.raw()->quoted != 0) return "string";
  if (text == "true" || text == "false") return "bool";
  int whole = 0;
  return detail::parseScalar(text, typeOf<int>(), &whole) && std::to_string(whole) == text
             ? "int"
             : "string";
}

/// As YAML, with quotes only where they may matter.
std::string onOneLine(Node value) {
  const auto isPlain = [](unsigned char it) {
    return std::isalnum(it) != 0 || it == '.' || it == '$';
  };
  if (value.isScalar() && value.raw()->quoted == 0 && std::ranges::all_of(value.text(), isPlain))
    return std::string(value.text());
  std::vector<std::string> parts;
  if (value.isList())
    for (const Node item : value.items()) parts.push_back(onOneLine(item));
  for (const auto& [key, inner] : value.entries())
    parts.push_back(onOneLine(key) + ": " + onOneLine(inner));
  if (value.isList()) return fmt::format("[{}]", fmt::join(parts, ", "));
  return value.isMap() ? fmt::format("{{{}}}", fmt::join(parts, ", ")) : toJson(value);
}

std::string propertiesOf(Node map, const std::string& indent,
                         const std::function<bool(std::string_view)>& skips) {
  std::string lines;
  for (const auto& [key, value] : map.entries())
    if (value && !skips(key.text()))
      lines += fmt::format("{} <property name=\"{}\" type=\"{}\" value=\"{}\"/>\n", indent,
                           escapedForXml(key.text()), typeOfValue(value),
                           escapedForXml(value.isScalar() ? value.text() : onOneLine(value)));
  return lines.empty() ? "" : fmt::format("{0}<properties>\n{1}{0}</properties>\n", indent, lines);
}

std::vector<std::string> rowsOf(Node room) {
  std::vector<std::string> rows;
  for (const Node part : room["layout"].items()) {
    std::istringstream lines{std::string(part.text())};
    for (std::string row; lines >> row;) rows.push_back(row);
  }
  return rows;
}

/// The tiles of `layoutTileset` are floor, accent and wall.
std::string layerOf(const std::vector<std::string>& rows, bool walls) {
  std::vector<std::string> lines;
  for (std::string row : rows) {
    for (char& it : row)
      it = (it == '#') != walls ? (walls ? '0' : '1') : it == '#' ? '3' : it == ',' ? '2' : '1';
    lines.push_back(fmt::to_string(fmt::join(row, ",")));
  }
  return fmt::format(" <layer id=\"{}\" name=\"{}\" width=\"{}\" height=\"{}\">\n  <data "
                     "encoding=\"csv\">\n{}\n</data>\n </layer>\n",
                     walls ? 2 : 1, walls ? "walls" : "floor", rows.at(0).size(), rows.size(),
                     fmt::join(lines, ",\n"));
}

std::string objectOf(Node entry, std::string_view className, int id, std::size_t height) {
  const auto pixels = [](double cells) {
    return fmt::format("{:.8g}", cells * tileSize - objectSize / 2.0);
  };
  const std::string properties = propertiesOf(
      entry, "   ", [](std::string_view key) { return key == "id" || key == "x" || key == "y"; });
  return fmt::format(
      "  <object id=\"{0}\"{1} type=\"{2}\" x=\"{3}\" y=\"{4}\" width=\"{5}\" height=\"{5}\"{6}>\n",
      id, entry["id"] ? fmt::format(" name=\"{}\"", escapedForXml(entry["id"].text())) : "",
      className, pixels(numberAt(entry, "x") + 0.5),
      pixels(static_cast<double>(height) - 0.5 - numberAt(entry, "y")), objectSize,
      properties.empty() ? "/" : ">\n" + properties + "  </object");
}

void findReferences(Node node, std::vector<Node>& found) {
  if (node.isList())
    for (const Node item : node.items()) findReferences(item, found);
  for (const auto& [key, value] : node.entries())
    if ((key.text() == "source" || key.text() == "image" || key.text() == "template") &&
        !value.text().empty())
      found.push_back(value);
    else if (key.text() != "properties")
      findReferences(value, found);
}

void addCopy(const std::string& path, const std::string& name, const kernel::Resources& content,
             Files& files) {
  const std::string* file = content.locate(path);
  if (!file || files.contains(name)) return;
  std::string& text = files[name] = readFile(*file).value_or("");
  if (kernel::contentPath(path).ends_with(".png")) return;
  Problems ignored([](auto...) {});
  kernel::Documents scratch(ignored);
  std::vector<Node> references;
  findReferences(parseFile(*file, scratch), references);
  for (const Node reference : references) {
    if (reference.text().starts_with(":/")) continue; // one of Tiled's own
    const std::string used = pathMeant(reference, path);
    std::string flat = boost::replace_first_copy(used, "rooms/tilesets/", "");
    std::ranges::replace(flat, '/', '-');
    const std::string old(reference.text());
    const std::string fresh = (name.starts_with("tilesets/") ? "" : "tilesets/") + flat;
    if (text.find('<') < text.find('{')) {
      boost::replace_all(text, '"' + escapedForXml(old) + '"', '"' + escapedForXml(fresh) + '"');
    } else {
      boost::replace_all(text, toJson(old), toJson(fresh));
      boost::replace_all(text, boost::replace_all_copy(toJson(old), "/", "\\/"), toJson(fresh));
    }
    addCopy(used, "tilesets/" + flat, content, files);
  }
}

} // namespace

std::string escapedForXml(std::string_view text) {
  std::string escaped;
  for (const char it : text)
    escaped += it == '&'                  ? "&amp;"
               : it == '<'                ? "&lt;"
               : it == '>'                ? "&gt;"
               : it == '"'                ? "&quot;"
               : it == '\n' || it == '\t' ? fmt::format("&#{};", int{it})
                                          : std::string(1, it);
  return escaped;
}

std::string mapOf(Node room) {
  const std::vector<std::string> rows = rowsOf(room);
  std::string objects;
  int count = 0;
  int layers = 2;
  for (const auto& [name, list, color] : objectClasses) {
    objects +=
        fmt::format(" <objectgroup id=\"{}\" name=\"{}\" color=\"{}\">\n", ++layers, list, color);
    for (const Node entry : room[list].items())
      objects += objectOf(entry, name, ++count, rows.size());
    objects += " </objectgroup>\n";
  }
  const auto isDrawn = [](std::string_view key) {
    return key == "layout" || std::ranges::count(objectClasses, key, &ObjectClass::list) != 0;
  };
  return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="right-down" width="{0}" height="{1}" tilewidth="{2}" tileheight="{2}" infinite="0" nextlayerid="{3}" nextobjectid="{4}">
{5} <tileset firstgid="1" source="{6}"/>
{7}{8}{9}</map>
)",
                     rows.at(0).size(), rows.size(), tileSize, layers + 1, count + 1,
                     propertiesOf(room, " ", isDrawn), layoutTileset, layerOf(rows, false),
                     layerOf(rows, true), objects);
}

Files copyOf(const std::string& path, const std::string& name, const kernel::Resources& content) {
  Files files;
  try {
    addCopy(path, name, content, files);
  } catch (const Mistake& mistake) {
    throw std::runtime_error(
        fmt::format("{}: {}\n  {}", mistake.where.place(), mistake.message, mistake.remedy));
  }
  return files;
}

} // namespace kata::tool::tiled
