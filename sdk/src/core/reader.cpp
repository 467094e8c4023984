#include <kata/reader.hpp>

#include <kata/detail/scalars.hpp>
#include <kata/json.hpp>
#include <kata/text.hpp>
#include <kata/words.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace kata {
namespace {

using namespace detail;

std::string subject(std::string_view key) {
  return key.empty() ? "this" : fmt::format("'{}'", key);
}

void reportWrongType(Problems& problems, Node node, const KataType& type, std::string_view key) {
  const std::string found = node.isList()  ? "a list"
                            : node.isMap() ? "keys with values"
                                           : fmt::format("'{}'", firstCells(node.text(), 60));
  problems.error(node,
                 fmt::format("{} must be {}, but is {}", subject(key), expectation(type), found),
                 remedyFor(type, node));
}

std::string remedyForKey(std::string_view key, Node value, const std::vector<std::string>& known) {
  if (key.find(':') != std::string_view::npos) return "put a space after the colon";
  if (value || !nearestName(key, known).empty()) return suggest(key, known);
  return "inside braces a comma ends a value, so put text that has one in quotes, and write a "
         "number with a point; or " +
         suggest(key, known);
}

/// The one field of a struct that is itself a struct with this key, if there is just one.
const char* holderOf(const KataType& type, std::string_view key) {
  const char* holder = nullptr;
  for (const KataField& field : fieldsOf(type)) {
    const KataType& inner = field.type->kind == OPTIONAL ? *field.type->element : *field.type;
    if (inner.kind == KATA_RECORD && findField(inner, key) && std::exchange(holder, field.name))
      return nullptr;
  }
  return holder;
}

std::string rangeOf(const Rule& rule) {
  if (rule.excludesLeast) return fmt::format("more than {}", rule.least);
  if (rule.most == Rule{}.most) return fmt::format("at least {}", rule.least);
  return fmt::format("from {} to {}", rule.least, rule.most);
}

/// Judges the number as it was written, since a float would round a limit such as 0.1 out of range.
/// One that is refused is replaced with one in range, since checking goes on with it.
void checkRange(Problems& problems, Node written, const Rule& rule, const KataType& type,
                void* value) {
  double number = 0;
  if (!parseScalar(written.text(), typeOf<double>(), &number)) return;
  const bool enough = rule.excludesLeast ? number > rule.least : number >= rule.least;
  if (enough && number <= rule.most) return;
  problems.error(
      written, fmt::format("'{}' must be {}, but is {}", rule.field, rangeOf(rule), written.text()),
      "write a number in that range");
  const double nearest =
      enough ? rule.most : std::min(rule.least + (rule.excludesLeast ? 1 : 0), rule.most);
  if (type.kind == OPTIONAL)
    as<Container>(type.local).clear(value);
  else if (numberIn(type, value))
    parseScalar(fmt::format("{:f}", nearest), type, value);
}

bool holdsText(const KataType& type) {
  return type.kind == STRING || (type.element && holdsText(*type.element));
}

void noteAll(const Problems& problems, Node written, int cells, std::string_view note) {
  if (written.isScalar()) return problems.noteText({written.text(), written, cells, note});
  if (written.isList())
    for (const Node item : written.items()) noteAll(problems, item, cells, note);
  for (const auto& [key, value] : written.entries()) noteAll(problems, value, cells, key.text());
}

void noteTexts(const Problems& problems, Node node, const KataType& type, std::string_view key) {
  if (&type == &typeOf<Plural>())
    return problems.noteText({node["one"].text(), node, 0, key, {}, node["other"].text()});
  const std::vector<Rule>& rules = as<Record>(type.local).rules;
  if (std::ranges::none_of(rules, [](const Rule& it) { return it.cells.has_value(); })) return;
  const std::string_view owner = node["id"].isScalar() ? node["id"].text() : key;
  for (const KataField& field : fieldsOf(type)) {
    std::optional<int> cells;
    for (const Rule& rule : rules)
      if (rule.cells &&
          (rule.field == field.name || (rule.field.empty() && !cells && holdsText(*field.type))))
        cells = rule.cells;
    if (cells)
      noteAll(problems, node[field.name], *cells,
              fmt::format("{}{}{}", owner, owner.empty() ? "" : ": ", field.name));
  }
}

void checkRules(Problems& problems, Node node, const KataType& type, void* value,
                const std::vector<std::string>& misspelt, bool merging) {
  for (const Rule& rule : as<Record>(type.local).rules) {
    const Node written = node[rule.field];
    if (const KataField* field = written.isScalar() ? findField(type, rule.field) : nullptr)
      checkRange(problems, written, rule, *field->type, fieldIn(value, *field));
    if (!rule.category.empty()) {
      for (const Node name : written.items())
        problems.mention(rule.category, name, rule.severity, node);
      for (const auto& [name, holder] : written.entries())
        problems.mention(rule.category, name, rule.severity, holder);
    }
    const bool missing = written ? written.isScalar() && written.text().empty() : !merging;
    if (rule.required && missing && std::ranges::count(misspelt, rule.field) == 0)
      problems.error(node, fmt::format("'{}' is missing", rule.field),
                     fmt::format("add `{}:` here, with a value", rule.field));
  }
}

/// It may stand for no keys, since a script's empty table could be either.
bool isEmptyList(Node node) {
  return node.isList() && node.raw()->count == 0;
}

/// What an optional holds, or null.
void* heldBy(const KataType& optional, void* value) {
  const void* held = nullptr;
  const Visit note = [](void* to, const void*, const void* item) { as<const void*>(to) = item; };
  as<Container>(optional.local).each(value, note, static_cast<void*>(&held));
  return const_cast<void*>(held);
}

} // namespace

bool Reader::readOver(Node node, const KataType& type, void* value,
                      std::span<const std::string_view> skipped) {
  merging_ = true;
  top_ = node.raw();
  skipped_ = skipped;
  const bool good = read(node, type, value);
  merging_ = false;
  skipped_ = {};
  return good;
}

bool Reader::read(Node node, const KataType& type, void* value, std::string_view key) {
  const int before = problems_.errors();
  if (!node && node.raw() && type.kind == KATA_RECORD)
    readRecord(node, type, value, key); // an empty file lacks what is required
  else
    readValue(node, type, value, key);
  return problems_.errors() == before;
}

void Reader::readValue(Node node, const KataType& type, void* value, std::string_view key) {
  if (!node) {
    if (type.kind == KATA_COLOR && node.raw()) // most likely `color: # ff0000`
      problems_.error(node, subject(key) + " has no value", remedyFor(type, node));
    return;
  }
  switch (type.kind) {
    case KATA_RECORD: readRecord(node, type, value, key); break;
    case KATA_LIST:
    case VECTOR: {
      const bool merging = std::exchange(merging_, false);
      readList(node, type, value, key);
      merging_ = merging;
      break;
    }
    case MAP: readMap(node, type, value, key); break;
    case OPTIONAL: {
      void* held = merging_ ? heldBy(type, value) : nullptr;
      const bool merging = std::exchange(merging_, held != nullptr);
      readValue(node, *type.element, held ? held : as<Container>(type.local).add(value, nullptr),
                key);
      merging_ = merging;
      break;
    }
    case NODE: as<Node>(value) = node; break;
    case KATA_DATA: {
      const std::string json = toJson(node);
      const Text borrowed(json);
      as<Text>(value) = as<Text>(copyValues(typeOf<Text>(), &borrowed, 1, arena_));
      break;
    }
    default: readScalar(node, type, value, key);
  }
}

void Reader::readRecord(Node node, const KataType& type, void* value, std::string_view key) {
  const auto* record = static_cast<const Record*>(type.local);
  if (record && record->sourceOffset)
    as<Node>(static_cast<char*>(value) + *record->sourceOffset) = node;
  if (node && !node.isMap() && !isEmptyList(node)) {
    reportWrongType(problems_, node, type, key);
    return;
  }
  std::vector<std::string> misspelt;
  for (const auto& [name, written] : node.entries()) {
    if (node.raw() == top_ && std::ranges::count(skipped_, name.text()) != 0) continue;
    if (const KataField* field = findField(type, name.text())) {
      readValue(written, *field->type, fieldIn(value, *field), field->name);
      continue;
    }
    std::vector<std::string> known;
    for (const KataField& field : fieldsOf(type)) known.emplace_back(field.name);
    misspelt.push_back(nearestName(name.text(), known));
    const char* holder = holderOf(type, name.text());
    problems_.error(name, fmt::format("unknown key '{}'", firstCells(name.text(), 60)),
                    holder ? fmt::format("it belongs under `{}`", holder)
                           : remedyForKey(name.text(), written, known));
  }
  if (!record) return;
  checkRules(problems_, node, type, value, misspelt, merging_);
  noteTexts(problems_, node, type, key);
}

void Reader::readList(Node node, const KataType& type, void* value, std::string_view key) {
  std::vector<Node> items = node.items();
  std::erase_if(items, [](Node item) { return !item; });
  const KataType& element = *type.element;
  if (type.kind == VECTOR) {
    const auto& vector = as<Container>(type.local);
    vector.clear(value);
    for (const Node item : items) readValue(item, element, vector.add(value, nullptr), key);
    return;
  }
  auto* next = static_cast<char*>(arena_.allocate(items.size() * element.size));
  as<KataList>(value) = {next, items.size()};
  for (const Node item : items) {
    setDefaults(element, next);
    readValue(item, element, next, key);
    next += element.size;
  }
}

void Reader::readMap(Node node, const KataType& type, void* value, std::string_view key) {
  if (!node.isMap() && !isEmptyList(node)) {
    reportWrongType(problems_, node, type, key);
    return;
  }
  const auto& map = as<Container>(type.local);
  if (!merging_) map.clear(value);
  for (const auto& [name, written] : node.entries()) {
    if (!written) continue;
    const auto add = [&, keyNode = name](auto mapKey) {
      readScalar(keyNode, *map.key, &mapKey, key);
      return map.add(value, &mapKey);
    };
    void* slot = map.key->kind == STRING      ? add(std::string())
                 : map.key->kind == KATA_NAME ? add(Name())
                                              : add(Entity());
    readValue(written, *type.element, slot, name.text());
  }
}

void Reader::readScalar(Node node, const KataType& type, void* value, std::string_view key) {
  if (computed && node.isScalar() && computed(node, type, value)) return;
  if (type.kind == KATA_ENTITY && node.text().starts_with('$') && entities_) {
    if (const std::optional<Entity> entity = entities_(node.text().substr(1))) {
      as<Entity>(value) = *entity;
      return;
    }
  }
  if (!node.isScalar() || !parseScalar(node.text(), type, value))
    reportWrongType(problems_, node, type, key);
  else if (!categoryOf(type).empty() && as<Name>(value))
    problems_.mention(categoryOf(type), node);
}

} // namespace kata
