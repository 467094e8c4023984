#include "tiled/classes.hpp"
#include "tiled/files.hpp"
#include "tiled/writing.hpp"

#include <kata/json.hpp>

#include <boost/endian/conversion.hpp>
#include <fmt/ranges.h>
#include <zlib.h>

#include <algorithm>

namespace kata::tool::tiled {
namespace {

std::string bigEndian(std::size_t number) {
  std::array<unsigned char, 4> bytes{};
  boost::endian::store_big_u32(bytes.data(), static_cast<std::uint32_t>(number));
  return {bytes.begin(), bytes.end()};
}

const Bytef* bytesOf(const std::string& text) {
  return reinterpret_cast<const Bytef*>(text.data());
}

/// Flagstones, darker flagstones and bricks, side by side.
std::string layoutPicture() {
  constexpr int width = 3 * tileSize;
  constexpr std::array<std::array<const char*, 2>, 3> colors{{{"\x8a\x8c\xa4", "\x77\x79\x92"},
                                                              {"\x9a\x5c\x58", "\x82\x4a\x4a"},
                                                              {"\x36\x33\x4a", "\x21\x1f\x30"}}};
  std::string pixels;
  for (int y = 0; y < tileSize; ++y) {
    pixels += '\0';
    for (int x = 0; x < width; ++x) {
      const int tile = x / tileSize;
      const bool joint =
          tile == 2 ? y % 6 == 0 || (x + y / 6 * 6) % 12 == 0 : y == 0 || x % tileSize == 0;
      pixels += colors.at(tile).at(joint ? 1 : 0);
    }
  }
  const auto length = static_cast<uLong>(pixels.size());
  uLongf size = compressBound(length);
  std::vector<Bytef> packed(size);
  compress(packed.data(), &size, bytesOf(pixels), length);
  packed.resize(size);
  const auto chunk = [](const std::string& named) {
    return bigEndian(named.size() - 4) + named +
           bigEndian(crc32_z(0, bytesOf(named), named.size()));
  };
  return "\x89PNG\r\n\x1a\n" +
         chunk("IHDR" + bigEndian(width) + bigEndian(tileSize) + std::string{8, 2, 0, 0, 0}) +
         chunk("IDAT" + std::string(packed.begin(), packed.end())) + chunk("IEND");
}

std::string layoutTiles() {
  std::string tiles;
  for (int id = 0; const char* name : {"floor", "accent", "wall"})
    tiles += fmt::format(" <tile id=\"{}\">\n  <properties>\n   <property name=\"tile\" "
                         "value=\"{}\"/>\n  </properties>\n </tile>\n",
                         id++, name);
  return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="layout" tilewidth="{0}" tileheight="{0}" tilecount="3" columns="3">
 <image source="layout.png" width="{1}" height="{0}"/>
{2}</tileset>
)",
                     tileSize, 3 * tileSize, tiles);
}

struct Member {
  std::string name;
  std::string type;
  std::string value; ///< as JSON
};

/// A value that equals its member's is not saved, so each must be what the game takes for none.
std::vector<Member> membersOf(Node record) {
  std::vector<Member> members;
  for (const auto& [key, field] : record["properties"].entries()) {
    const std::string name(key.text());
    if (name == "id" || name == "x" || name == "y" || name == "layout" || name == "art" ||
        name == "themeTiles" || name.starts_with('$') ||
        std::ranges::count(objectClasses, name, &ObjectClass::list) != 0)
      continue;
    const std::vector<Node> types = field["type"].items();
    const std::string_view type = types.empty() ? "" : types[0].text();
    if (type == "boolean")
      members.push_back({name, "bool", "false"});
    else if (type == "integer" || type == "number")
      members.push_back({name, type == "integer" ? "int" : "float",
                         fmt::format("{}", numberAt(field, "minimum"))});
    else
      members.push_back({name, "string", R"("")"});
  }
  return members;
}

/// The schema of the entries of a list, wherever within its own that stands.
Node recordIn(Node schema) {
  if (schema["properties"]) return schema;
  if (schema.isList())
    for (const Node item : schema.items())
      if (const Node found = recordIn(item)) return found;
  for (const auto& [key, inner] : schema.entries())
    if (const Node found = recordIn(inner)) return found;
  return {};
}

class Project {
public:
  explicit Project(const Names& names) {
    for (const auto& [member, category] : choices) {
      std::vector<std::string> values{""};
      if (const auto all = names.defined.find(std::string(category)); all != names.defined.end())
        for (const auto& [name, definition] : all->second)
          if (name != values.back() && !name.ends_with('*')) values.push_back(name);
      addType(
          category,
          fmt::format(
              R"("type": "enum", "storageType": "string", "valuesAsFlags": false, "values": {})",
              toJson(values)));
    }
  }

  void addClass(std::string_view name, std::string_view color, std::string_view use, Node record) {
    std::vector<std::string> members;
    std::string older;
    for (const auto& [member, type, value] : membersOf(record)) {
      const auto* choice = std::ranges::find(choices, member, &Choice::first);
      members.push_back(fmt::format(
          R"({{"name": "{}", "type": "{}", "value": {}{}}})", member, type, value,
          choice == choices.end() ? "" : fmt::format(R"(, "propertyType": "{}")", choice->second)));
      older += fmt::format("  <property name=\"{}\" type=\"{}\" default=\"{}\"/>\n", member, type,
                           type == "string" ? "" : value);
    }
    addType(name, fmt::format(R"("type": "class", "color": "{}", "useAs": ["{}"], "members": [{}])",
                              color, use, fmt::join(members, ", ")));
    if (use == "object")
      objectTypes_ += fmt::format(" <objecttype name=\"{}\" color=\"{}\">\n{} </objecttype>\n",
                                  name, color, older);
  }

  /// Tiled 1.8 keeps the classes of objects in a file of their own, and from the command line opens
  /// only a project that has a session.
  Files files() const {
    return {
        {"katabasis.tiled-project",
         fmt::format("{{\n  \"folders\": [\".\"],\n  \"objectTypesFile\": "
                     "\"tilesets/objecttypes.xml\",\n  \"propertyTypes\": [\n{}\n  ]\n}}\n",
                     fmt::join(types_, ",\n"))},
        {"katabasis.tiled-session", "{\"project\": \"katabasis.tiled-project\"}\n"},
        {"tilesets/objecttypes.xml", "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<objecttypes>\n" +
                                         objectTypes_ + "</objecttypes>\n"},
        {std::string(layoutTileset), layoutTiles()},
        {"tilesets/layout.png", layoutPicture()}};
  }

private:
  using Choice = std::pair<std::string_view, std::string_view>;
  static constexpr std::array<Choice, 7> choices{{{"kind", "kinds"},
                                                  {"npcId", "npcs"},
                                                  {"itemId", "items"},
                                                  {"prop", "props"},
                                                  {"to", "rooms"},
                                                  {"look", "exitLooks"},
                                                  {"theme", "themes"}}};

  void addType(std::string_view name, const std::string& rest) {
    types_.push_back(
        fmt::format(R"(    {{"id": {}, "name": "{}", {}}})", types_.size() + 1, name, rest));
  }

  std::vector<std::string> types_;
  std::string objectTypes_;
};

} // namespace

Files projectFor(Node schema, const Names& names) {
  Project project(names);
  for (const auto& [name, list, color] : objectClasses)
    project.addClass(name, color, "object", recordIn(schema["properties"][list]));
  project.addClass("room", "#a0a0a4", "map", schema);
  return project.files();
}

} // namespace kata::tool::tiled
