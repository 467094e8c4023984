#include "assembly/contract.hpp"

#include <kata/detail/scalars.hpp>
#include <kata/format.hpp>
#include <kata/version.hpp>

#include <algorithm>
#include <set>

namespace kata::tool {
namespace {

using namespace detail;

struct WrittenValue {
  Name name;
  int value = 0;
  static constexpr std::array rules{required("name"), required("value")};
};
KATA_STRUCT(WrittenValue, (name, value));

struct WrittenField {
  std::string name;
  std::string type;
  Node default_;
  std::string category;             ///< of an open enum
  std::vector<WrittenValue> values; ///< of an enum
  std::vector<Node> fields;

  Node source;
  static constexpr std::array rules{required("name"), required("type")};
};
KATA_STRUCT(WrittenField, (name, type, default_, category, values, fields));

/// Makes the descriptions of events from their fields as written, and owns them.
class EventTypes {
public:
  explicit EventTypes(Problems& problems) : problems_(problems), reader_(problems) {}

  const KataType& record(const std::vector<Node>& written) {
    Record& record = records_.emplace_back();
    std::vector<Node> defaults;
    std::uint32_t size = 0;
    for (const Node each : written) {
      WrittenField field;
      if (!reader_.read(each, field)) continue;
      const KataType& type = typeOf(field, field.type);
      record.addField(field.name, type, size);
      defaults.push_back(field.default_);
      size += (type.size + 7) / 8 * 8;
    }
    size = std::max<std::uint32_t>(size, 8);
    void* value = values_.emplace_back(size / 8).data();
    for (std::size_t i = 0; const KataField& field : record.fields) {
      const KataType& type = *field.type;
      if (type.kind == KATA_RECORD) setDefaults(type, fieldIn(value, field));
      reader_.read(defaults[i++], type, fieldIn(value, field), field.name);
    }
    return types_.emplace_back(record.type(size, value));
  }

private:
  const KataType& typeOf(const WrittenField& field, std::string_view name) {
    constexpr std::size_t longestName = 32;
    if (name.starts_with('[') && name.ends_with(']') && name.size() < longestName) {
      const KataType& element = typeOf(field, name.substr(1, name.size() - 2));
      return types_.emplace_back(
          KataType{.kind = KATA_LIST, .size = sizeof(KataList), .element = &element});
    }
    const auto kind = std::ranges::find(kindNames, name) - kindNames.begin();
    if (kind == KATA_RECORD) return record(field.fields);
    if (kind == KATA_ENUMERATION) return enumeration(field);
    if (kind == KATA_NAME && !field.category.empty())
      return withValues(KATA_NAME, sizeof(Name), {{spelt(field.category)}});
    for (const KataType* plain : plainTypes<bool, std::uint8_t, std::int32_t, std::int64_t, float,
                                            double, Color, Entity, Name, Text, Data>())
      if (plain->kind == kind) return *plain;
    std::vector<std::string> known(kindNames.begin(), kindNames.end());
    std::erase(known, "");
    problems_.error(field.source["type"], fmt::format("there is no type '{}'", name),
                    suggest(name, known));
    return kata::typeOf<Data>();
  }

  template <class... T>
  static std::array<const KataType*, sizeof...(T)> plainTypes() {
    return {&kata::typeOf<T>()...};
  }

  /// A name's text lasts for good, and ends with a NUL.
  static const char* spelt(Name name) {
    return name.text().data(); // NOLINT(bugprone-suspicious-stringview-data-usage)
  }

  const KataType& enumeration(const WrittenField& field) {
    std::vector<KataEnumerator> values;
    values.reserve(field.values.size());
    for (const auto& [name, value] : field.values) values.push_back({spelt(name), value});
    if (values.empty())
      problems_.error(field.source.at("values"), "an enum needs its values",
                      R"(write them as in "values": [{"name": "CALM", "value": 0}])");
    return withValues(KATA_ENUMERATION, sizeof(std::int32_t), std::move(values));
  }

  const KataType& withValues(KataKind kind, std::uint32_t size, std::vector<KataEnumerator> all) {
    const auto& kept = enumerators_.emplace_back(std::move(all));
    return types_.emplace_back(KataType{.kind = kind,
                                        .size = size,
                                        .count = static_cast<std::uint32_t>(kept.size()),
                                        .enumerators = kept.data()});
  }

  Problems& problems_;
  Reader reader_; // holds the text and lists of defaults
  std::deque<KataType> types_;
  std::deque<Record> records_;
  std::deque<std::vector<KataEnumerator>> enumerators_;
  std::deque<std::vector<std::uint64_t>> values_;
};

} // namespace

std::optional<Contract> readContract(Node document, Problems& problems) {
  if (!document.raw()) return std::nullopt;
  const int errors = problems.errors();
  Contract contract;
  if (parseScalar(document["format"].text(), typeOf<int>(), &contract.format) &&
      contract.format > Contract::newestFormat) {
    problems.error(document["format"], "this contract was written by a later version of the game",
                   "use that version");
    return std::nullopt;
  }
  if (!document) {
    problems.error(document, "this contract is empty",
                   "take it from the plugin's last release, or write it with `katabasis contract`");
    return std::nullopt;
  }
  Reader(problems).read(document, contract);
  if (!contract.version.empty() && !parseVersion(contract.version))
    problems.error(document["version"], fmt::format("'{}' is not a version", contract.version),
                   "write up to three numbers, as in 1.0.0");
  const auto types = std::make_shared<EventTypes>(problems);
  std::set<std::pair<std::string, int>> seen;
  for (ContractEvent& event : contract.events) {
    event.type = &types->record(event.fields);
    if (event.name.find('@') != std::string::npos)
      problems.error(event.source["name"], "an event's name holds no version",
                     R"(write that beside it, as in "version": 2)");
    if (!seen.emplace(event.name, event.version).second)
      problems.error(event.source,
                     fmt::format("version {} of '{}' is here twice", event.version, event.name),
                     "remove one, or give it another `version`");
  }
  contract.types = types;
  return problems.errors() == errors ? std::optional(contract) : std::nullopt;
}

} // namespace kata::tool
