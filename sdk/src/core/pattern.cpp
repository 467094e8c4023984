#include <kata/detail/pattern.hpp>

#include <kata/detail/scalars.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace kata::detail {
namespace {

constexpr double tolerance = 0.01 + 1e-6;

struct Bounds {
  std::optional<double> below;
  std::optional<double> above;
};
KATA_STRUCT(Bounds, (below, above));

bool isNumber(const KataType& type) {
  return type.kind >= KATA_BYTE && type.kind <= KATA_DOUBLE;
}

std::optional<double> numberOf(Node node) {
  double number = 0;
  return parseScalar(node.text(), typeOf<double>(), &number) ? std::optional(number) : std::nullopt;
}

bool numberMatches(Node pattern, double value) {
  if (const auto wanted = numberOf(pattern)) return std::abs(*wanted - value) <= tolerance;
  const auto below = numberOf(pattern["below"]);
  const auto above = numberOf(pattern["above"]);
  return (below || above) && (!below || value < *below) && (!above || value > *above);
}

bool textMatches(Node pattern, std::string_view text) {
  return pattern.isMap() ? text.find(pattern["contains"].text()) != std::string_view::npos
                         : text == pattern.text();
}

bool documentMatches(Node pattern, Node value) {
  if (const auto number = numberOf(value)) return numberMatches(pattern, *number);
  if (pattern.isList()) return std::ranges::equal(pattern.items(), value.items(), documentMatches);
  if (!pattern.isMap()) return pattern.text() == value.text();
  return std::ranges::all_of(pattern.entries(), [&](const Node::Entry& entry) {
    return documentMatches(entry.value, value[entry.key.text()]);
  });
}

class Comparison {
public:
  Comparison(Bindings& names, const Content& content) : names_(names), content_(content) {}

  Likeness fields(Node pattern, const KataType& type, const void* value) {
    Likeness likeness;
    for (const auto& [key, wanted] : pattern.entries()) {
      const KataField* field = findField(type, key.text());
      const bool same = !wanted || (field && matches(wanted, *field->type, fieldIn(value, *field)));
      ++(same ? likeness.same : likeness.different);
    }
    return likeness;
  }

private:
  bool matches(Node pattern, const KataType& type, const void* value) {
    if (isNumber(type)) return numberMatches(pattern, *numberIn(type, value));
    if (type.kind == KATA_ENTITY && pattern.text().starts_with('$'))
      return as<Entity>(value) &&
             names_.try_emplace(std::string(pattern.text().substr(1)), as<Entity>(value))
                     .first->second == as<Entity>(value);
    switch (type.kind) {
      case KATA_RECORD: return fields(pattern, type, value).different == 0;
      case KATA_LIST: return listMatches(pattern, *type.element, as<KataList>(value));
      case KATA_NAME:
        if (pattern.isScalar() && !categoryOf(type).empty())
          return anyCaseName(pattern.text()) == as<Name>(value);
        return textMatches(pattern, as<Name>(value).text());
      case KATA_TEXT: return textMatches(pattern, as<Text>(value).view());
      case KATA_DATA: return documentMatches(pattern, content_.parse(as<Data>(value)));
      default: {
        std::uint64_t wanted = 0;
        return parseScalar(pattern.text(), type, &wanted) && equalValues(type, &wanted, value);
      }
    }
  }

  bool listMatches(Node pattern, const KataType& element, KataList list) {
    std::vector<const void*> items;
    items.reserve(list.count);
    for (std::size_t i = 0; i < list.count; ++i)
      items.push_back(static_cast<const char*>(list.data) + i * element.size);
    const auto same = [&](Node wanted, const void* item) { return matches(wanted, element, item); };
    if (const Node one = pattern["contains"])
      return std::ranges::any_of(items, [&](const void* item) { return same(one, item); });
    const std::vector<Node> wanted = pattern.items();
    return std::equal(wanted.begin(), wanted.end(), items.begin(), items.end(), same);
  }

  Bindings& names_;
  const Content& content_;
};

} // namespace

void checkPattern(Node pattern, const KataType& type, Problems& problems, std::string_view key) {
  Reader reader(problems, [](std::string_view) { return Entity{}; });
  const Node contained = pattern.entries().size() == 1 ? pattern["contains"] : Node();
  if (!pattern || (contained.isScalar() && (type.kind == KATA_TEXT || type.kind == KATA_NAME)))
    return;

  if (type.kind == KATA_RECORD && pattern.isMap()) {
    std::vector<std::string> known;
    for (const KataField& field : fieldsOf(type)) known.emplace_back(field.name);
    for (const auto& [name, value] : pattern.entries()) {
      if (const KataField* field = findField(type, name.text()))
        checkPattern(value, *field->type, problems, field->name);
      else
        problems.error(name, fmt::format("'{}' has no field '{}'", key, name.text()),
                       suggest(name.text(), known));
    }
  } else if (type.kind == KATA_LIST) {
    for (const Node item : (contained ? contained : pattern).items())
      checkPattern(item, *type.element, problems, key);
  } else if (isNumber(type) && pattern.isMap()) {
    Bounds bounds;
    reader.read(pattern, bounds, key);
  } else {
    std::vector<std::uint64_t> scratch(type.size);
    reader.read(pattern, type, scratch.data(), key);
  }
}

Likeness compare(Node pattern, const KataType& type, const void* value, Bindings& names,
                 const Content& content) {
  return Comparison(names, content).fields(pattern, type, value);
}

} // namespace kata::detail
