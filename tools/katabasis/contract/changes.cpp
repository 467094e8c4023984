#include "contract/changes.hpp"

#include "assembly/settings_patches.hpp"

#include <kata/detail/scalars.hpp>
#include <kata/format.hpp>
#include <kata/json.hpp>

#include <algorithm>

namespace kata::tool {
namespace {

using namespace detail;
using Strings = std::vector<std::string>;

std::string nameOf(const KataType& type) {
  if (type.kind == KATA_LIST) return fmt::format("[{}]", nameOf(*type.element));
  return categoryOf(type).empty() ? kindNames.at(type.kind)
                                  : fmt::format("one of the {}", categoryOf(type));
}

std::string_view sortOf(Node setting) {
  double number = 0;
  bool truth = false;
  if (!setting.isScalar()) return setting.isMap() ? "a map" : setting.isList() ? "a list" : "";
  if (setting.raw()->quoted == 0 && parseScalar(setting.text(), typeOf<bool>(), &truth))
    return "true or false";
  return parseScalar(setting.text(), typeOf<double>(), &number) ? "a number" : "a text";
}

/// Sorted. Patches find entries by these.
Strings idsIn(Node list) {
  std::set<std::string> ids;
  for (const Node entry : list.items())
    if (entry["id"].isScalar()) ids.emplace(entry["id"].text());
  return {ids.begin(), ids.end()};
}

bool sameValue(Node a, Node b) {
  std::array<double, 2> numbers{};
  if (parseScalar(a.text(), typeOf<double>(), &numbers.front()) &&
      parseScalar(b.text(), typeOf<double>(), &numbers.back()))
    return numbers[0] == numbers[1];
  return toJson(a) == toJson(b);
}

class Comparison {
public:
  Comparison(const Contract& before, const Contract& now) : before_(before), now_(now) {
    events();
    settings(before.settings, now.settings, "");
    for (const auto& [key, verb] :
         {std::pair(&Contract::provides, "provides"), std::pair(&Contract::defines, "defines")}) {
      auto old = before.*key;
      auto fresh = now.*key;
      for (const auto& [category, all] : fresh) old[category];
      for (const auto& [category, all] : old) names(all, fresh[category], verb, " in " + category);
    }
    names(before.categories, now.categories, "keeps the category", "");
    names(before.files, now.files, "has the file", "");
    names(implemented(before), implemented(now), "implements", "");
  }

  std::vector<Change> changes;

private:
  static Strings implemented(const Contract& contract) {
    Strings all;
    for (const auto& [id, version] : contract.implements)
      all.push_back(fmt::format("{} {}", id, version.substr(0, version.find('.'))));
    return all;
  }

  void names(const Strings& old, const Strings& fresh, std::string_view verb,
             const std::string& where) {
    for (const std::string& name : old)
      if (std::ranges::count(fresh, name) == 0)
        changes.push_back({Raise::major, fmt::format("it no longer {} '{}'{}", verb, name, where)});
    for (const std::string& name : fresh)
      if (std::ranges::count(old, name) == 0)
        changes.push_back({Raise::minor, fmt::format("it now {} '{}'{}", verb, name, where)});
  }

  void events() {
    using Pair = std::array<const ContractEvent*, 2>;
    std::map<std::pair<std::string, int>, Pair> all;
    for (const ContractEvent& it : before_.events) all[{it.name, it.version}][0] = &it;
    for (const ContractEvent& it : now_.events) all[{it.name, it.version}][1] = &it;
    for (const auto& [identity, pair] : all) {
      const auto [old, fresh] = pair;
      const ContractEvent& either = old ? *old : *fresh;
      event_ = fmt::format("the event {}@{}", identity.first, identity.second);
      addition_ = either.sdk ? Raise::none : Raise::minor; // a newer SDK brings more by itself
      for (const auto& [use, verb] : {std::pair(&ContractEvent::publishes, "publishes"),
                                      std::pair(&ContractEvent::hears, "serves")}) {
        const bool did = old && old->*use;
        const bool does = fresh && fresh->*use;
        if (did != does)
          changes.push_back({did ? Raise::major : addition_,
                             fmt::format("it {} {} {}", did ? "no longer" : "now", verb, event_)});
      }
      if (old && fresh) event(*old, *fresh);
    }
  }

  void event(const ContractEvent& old, const ContractEvent& fresh) {
    if (old.retained != fresh.retained)
      breaks(fresh.retained ? "it has become state" : "it is no longer state");
    if (old.beyondPlaythrough != fresh.beyondPlaythrough)
      changes.push_back({fresh.beyondPlaythrough ? Raise::major : addition_,
                         fmt::format("content can {} use {}",
                                     fresh.beyondPlaythrough ? "no longer" : "now", event_)});
    fields(*old.type, old.type->defaults, *fresh.type, fresh.type->defaults, "");
    for (const char* key : {"entity", "tag"})
      if (old.retained && !findField(*old.type, key) && findField(*fresh.type, key))
        breaks(fmt::format("the new field '{}' changes its key", key));
  }

  void breaks(const std::string& how) {
    changes.push_back(
        {Raise::major, fmt::format("in {}, {}; give the event a new version", event_, how)});
  }
  void adds(const std::string& what) {
    changes.push_back({addition_, fmt::format("{} has the new {}", event_, what)});
  }

  void fields(const KataType& old, const void* oldDefaults, const KataType& fresh,
              const void* freshDefaults, const std::string& within) {
    bool shifted = false; // one reason is enough for all the fields that follow
    for (std::uint32_t i = 0; i < old.count; ++i) {
      const KataField& was = old.fields[i];
      const KataField* is = findField(fresh, was.name);
      const std::string path = within + was.name;
      if (is != fresh.fields + i && (!std::exchange(shifted, true) || !is))
        breaks(fmt::format("the field '{}' {}", path, is ? "has moved" : "is gone"));
      if (is && value(*was.type, *is->type, path))
        defaults(*was.type, fieldIn(oldDefaults, was), *is->type, fieldIn(freshDefaults, *is),
                 path);
    }
    for (const KataField& is : fieldsOf(fresh))
      if (!findField(old, is.name)) adds(fmt::format("field '{}{}'", within, is.name));
  }

  void defaults(const KataType& old, const void* was, const KataType& fresh, const void* is,
                const std::string& path) {
    if (old.kind == KATA_RECORD)
      fields(old, was, fresh, is, path + '.');
    else if (toJson(old, was) != toJson(fresh, is))
      breaks(fmt::format("the default of '{}' was {} and is {}", path, toJson(old, was),
                         toJson(fresh, is)));
  }

  /// Returns whether the two are of one type.
  bool value(const KataType& old, const KataType& fresh, const std::string& path) {
    if (nameOf(old) != nameOf(fresh)) {
      breaks(fmt::format("'{}' was {} and is {}", path, nameOf(old), nameOf(fresh)));
      return false;
    }
    if (old.kind == KATA_ENUMERATION) enumerators(old, fresh, path);
    if (old.kind != KATA_LIST) return true;
    const KataType& was = *old.element;
    const KataType& is = *fresh.element;
    if (was.kind == KATA_RECORD)
      fields(was, was.defaults, is, is.defaults, path + "[].");
    else
      value(was, is, path + "[]");
    return true;
  }

  void enumerators(const KataType& old, const KataType& fresh, const std::string& path) {
    for (std::uint32_t i = 0; i < std::max(old.count, fresh.count); ++i) {
      if (i >= old.count) {
        adds(fmt::format("value {} of '{}'", fresh.enumerators[i].name, path));
        continue;
      }
      const auto& [name, number] = old.enumerators[i];
      if (i >= fresh.count || fresh.enumerators[i].name != std::string_view(name) ||
          fresh.enumerators[i].value != number)
        return breaks(fmt::format("the value {} of '{}' is gone or has moved", name, path));
    }
  }

  void settings(Node old, Node fresh, const std::string& within) {
    for (const auto& [key, was] : old.entries())
      setting(was, fresh[key.text()], within + std::string(key.text()));
    for (const auto& [key, is] : fresh.entries())
      if (!old[key.text()].raw())
        changes.push_back(
            {Raise::minor, fmt::format("it has the new setting '{}{}'", within, key.text())});
  }

  void setting(Node was, Node is, const std::string& path) {
    const auto note = [&](Raise raise, const std::string& how) {
      changes.push_back({raise, fmt::format("the setting '{}' {}", path, how)});
    };
    if (!is.raw()) return note(Raise::major, "is gone");
    if (was && is && sortOf(was) != sortOf(is))
      return note(Raise::major, fmt::format("was {} and is {}", sortOf(was), sortOf(is)));
    const Patchable could = patchable({.patchable = before_.patchable}, path);
    const Patchable can = patchable({.patchable = now_.patchable}, path);
    if (could == Patchable::YES && can == Patchable::NO)
      return note(Raise::major, "can no longer be patched by content");
    if (could == Patchable::NO && can == Patchable::YES && !was.isMap())
      note(Raise::minor, "can now be patched by content");
    if (was.isMap())
      settings(was, is, path + '.');
    else if (was.isList() && is.isList() && !was.items().empty() && !is.items().empty() &&
             sortOf(was.items()[0]) != sortOf(is.items()[0]))
      note(Raise::major, "holds another sort of value");
    else if (!idsIn(was).empty() && idsIn(was) != idsIn(is))
      names(idsIn(was), idsIn(is), "has the entry", fmt::format(" in the setting '{}'", path));
    else if (!sameValue(was, is))
      note(Raise::patch, was.isScalar() && is.isScalar()
                             ? fmt::format("was {} by default and is {}", toJson(was), toJson(is))
                             : "has another default");
  }

  const Contract& before_;
  const Contract& now_;
  std::string event_;            // the one being compared
  Raise addition_ = Raise::none; // what an addition to that needs
};

} // namespace

std::vector<Change> changesBetween(const Contract& before, const Contract& now) {
  std::vector<Change> changes = Comparison(before, now).changes;
  std::ranges::stable_sort(changes, std::greater(), &Change::raises);
  return changes;
}

// A pre-release has promised nothing, so any later version will do after one.
Version versionAfter(const Version& before, Raise raise) {
  if (raise == Raise::none || !before.preRelease.empty()) return before;
  std::array version = before.numbers;
  const std::size_t major = version[0] > 0 ? 0 : version[1] > 0 ? 1 : 2;
  const std::size_t below = raise == Raise::major ? 0 : raise == Raise::minor ? 1 : 2;
  const std::size_t part = std::min<std::size_t>(major + below, 2);
  ++version.at(part);
  std::fill(version.begin() + static_cast<std::ptrdiff_t>(part) + 1, version.end(), 0);
  return {version};
}

} // namespace kata::tool
