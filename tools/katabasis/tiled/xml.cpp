#include "tiled/files.hpp"

#include <kata/describe.hpp>

#include <expat.h>
#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <sstream>

namespace kata::tool::tiled {
namespace {

using detail::as;
using kernel::Documents;
using Entries = std::vector<std::pair<std::string, Node>>;

struct Element {
  std::string name;
  KataNode place{};
  std::map<std::string, std::string> attributes;
  std::string text;
  std::vector<Element> children;

  std::string operator[](const std::string& key) const {
    return attributes.contains(key) ? attributes.at(key) : "";
  }
};

class XmlReader {
public:
  explicit XmlReader(const char* file)
      : parser_(XML_ParserCreate(nullptr), XML_ParserFree), file_(file) {
    XML_SetUserData(parser_.get(), this);
    XML_SetElementHandler(
        parser_.get(),
        [](void* self, const char* name, const char** attributes) noexcept {
          as<XmlReader>(self).open(name, attributes);
        },
        [](void* self, const char*) noexcept { as<XmlReader>(self).close(); });
    XML_SetCharacterDataHandler(parser_.get(), [](void* self, const char* text, int size) noexcept {
      as<XmlReader>(self).open_.back().text.append(text, size);
    });
    XML_SetEntityDeclHandler(parser_.get(), [](void* self, const char*, int, const char*, int,
                                               const char*, const char*, const char*,
                                               const char*) noexcept {
      as<XmlReader>(self).stop("it declares an entity, which Tiled never does");
    });
  }

  Element read(const std::string& bytes, Documents& documents) {
    if (XML_Parse(parser_.get(), bytes.data(), static_cast<int>(bytes.size()), 1) == XML_STATUS_OK)
      return std::move(open_.front().children.at(0));
    throw Mistake{documents.make(here(), ""),
                  fmt::format("this XML cannot be read: {}",
                              why_ ? why_ : XML_ErrorString(XML_GetErrorCode(parser_.get()))),
                  "take an earlier copy of the file, or save it again from Tiled"};
  }

private:
  KataNode here() const {
    return {.line = static_cast<std::uint32_t>(XML_GetCurrentLineNumber(parser_.get())),
            .column = static_cast<std::uint32_t>(XML_GetCurrentColumnNumber(parser_.get()) + 1),
            .file = file_};
  }
  void stop(const char* why) {
    why_ = why;
    XML_StopParser(parser_.get(), 0);
  }
  void open(const char* name, const char** attributes) {
    Element& element = open_.emplace_back(Element{name, here()});
    for (; *attributes; attributes += 2) element.attributes[attributes[0]] = attributes[1];
    if (open_.size() > Documents::deepestNesting) stop("it is nested too deep");
    if (++elements_ > Documents::mostValues) stop("it has more than a million elements");
  }
  void close() {
    Element element = std::move(open_.back());
    open_.pop_back();
    open_.back().children.push_back(std::move(element));
  }

  std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser_;
  const char* file_;
  std::vector<Element> open_{1};
  std::size_t elements_ = 0;
  const char* why_ = nullptr;
};

/// What JSON calls a list of these.
std::string_view listOf(const Element& child, const Element& parent) {
  const std::string& name = child.name;
  if (parent.name == "template" || parent.name == "tile") return "";
  if (name == "layer" || name == "objectgroup" || name == "imagelayer" || name == "group")
    return "layers";
  return name == "tileset"  ? "tilesets"
         : name == "object" ? "objects"
         : name == "tile"   ? "tiles"
                            : "";
}

class Shaper {
public:
  explicit Shaper(Documents& documents) : documents_(documents) {}

  Node shape(const Element& element, Entries entries = {}) {
    const Maker make{documents_, element.place};
    for (const auto& [key, value] : element.attributes)
      entries.emplace_back(key, make.scalar(value));
    std::map<std::string_view, std::vector<Node>> lists;
    for (const Element& child : element.children) {
      const std::string_view list = listOf(child, element);
      if (list == "layers")
        lists[list].push_back(shape(
            child, {{"type", make.scalar(child.name == "layer" ? "tilelayer" : child.name)}}));
      else if (!list.empty())
        lists[list].push_back(shape(child));
      else
        addSingle(child, entries);
    }
    for (const auto& [key, items] : lists) entries.emplace_back(key, make.list(items));
    return make.map(entries);
  }

private:
  void addSingle(const Element& child, Entries& entries) {
    const Maker make{documents_, child.place};
    std::vector<Node> items;
    if (child.name == "data") return addData(child, entries);
    if (child.name == "image") {
      entries.emplace_back("image", make.scalar(child["source"]));
      entries.emplace_back("transparentcolor", make.scalar(child["trans"]));
    } else if (child.name == "properties") {
      for (const Element& property : child.children) {
        const Maker own{documents_, property.place};
        items.push_back(own.map({{"name", own.scalar(property["name"])},
                                 {"type", own.scalar(property["type"])},
                                 {"value", valueOf(property)}}));
      }
      entries.emplace_back(child.name, make.list(items));
    } else if (child.name == "animation") {
      for (const Element& frame : child.children) items.push_back(shape(frame));
      entries.emplace_back(child.name, make.list(items));
    } else if (child.attributes.contains("points")) {
      std::istringstream points(child["points"]);
      for (std::string x, y; std::getline(points >> std::ws, x, ',') && points >> y;)
        items.push_back(make.map({{"x", make.scalar(x)}, {"y", make.scalar(y)}}));
      entries.emplace_back(child.name, make.list(items));
    } else {
      entries.emplace_back(child.name, shape(child));
    }
  }

  /// That of a class is its members, and that of a list its items.
  Node valueOf(const Element& property) {
    const Maker make{documents_, property.place};
    std::vector<Node> items;
    Entries members;
    for (const Element& inner : property.children) {
      if (inner.name == "item") items.push_back(valueOf(inner));
      if (inner.name == "properties")
        for (const Element& member : inner.children)
          members.emplace_back(member["name"], valueOf(member));
    }
    if (property["type"] == "class") return make.map(members);
    if (property["type"] == "list") return make.list(items);
    return make.scalar(property.attributes.contains("value") ? property["value"] : property.text);
  }

  void addData(const Element& data, Entries& entries) {
    const Maker make{documents_, data.place};
    std::string text = data.text;
    std::vector<Node> chunks;
    for (const Element& child : data.children) {
      if (child.name == "tile") text += (child["gid"].empty() ? "0" : child["gid"]) + ',';
      if (child.name != "chunk") continue;
      Entries chunk;
      addData(child, chunk);
      chunks.push_back(Maker{documents_, child.place}.map(chunk));
    }
    for (const auto& [key, value] : data.attributes) entries.emplace_back(key, make.scalar(value));
    if (chunks.empty())
      entries.emplace_back("data", make.scalar(text));
    else
      entries.emplace_back("chunks", make.list(chunks));
  }

  Documents& documents_;
};

} // namespace

Node parseXml(const std::string& bytes, const std::string& file, Documents& documents) {
  return Shaper(documents).shape(
      XmlReader(documents.placeOf(file).raw()->file).read(bytes, documents));
}

} // namespace kata::tool::tiled
