#include "api/api.hpp"
#include "values/documents.hpp"
#include "values/fields.hpp"

#include <kata/atlas.hpp>
#include <kata/catalogue.hpp>
#include <kata/rect.hpp>
#include <kata/text.hpp>

namespace kata::lua {
namespace {

using namespace detail;

/// Pushes the value, or with mistakes as much of it as could be read. Returns whether it had none.
bool pushRead(Vm& vm, Node written, const KataType& type, std::string_view label) {
  Blank value(type);
  Reader reader(vm.game.problems);
  const bool sound = reader.read(written, type, value.data());
  pushValue(vm, type, value.data(), label, true);
  return sound;
}

struct CategoryWords {
  Name id;
  Name noun;
  Name field;
  Name remedy;
};
KATA_STRUCT(CategoryWords, (id, noun, field, remedy));

class ScriptCatalogue final : public Gathered {
public:
  ScriptCatalogue(Vm& vm, const CategoryWords& words, const KataType& list, const Ref& all)
      : Gathered({words.id.text(), words.noun.text(), words.field.text(), words.remedy.text()},
                 list),
        vm_(vm), noun_(words.noun), entry_(*list.element), all_(all) {}

  Pushed find(Name id, bool warns) const {
    const auto found = places_.find(id);
    if (found == places_.end() && warns && vm_.mayLog()) warnOfUnknown(id, vm_.game.log);
    found == places_.end() ? lua_pushnil(vm_.state()) : void(entries_[found->second].push());
    return {};
  }

private:
  Name read(Node entry, Problems& problems) override {
    const Name id = idOf(entry, problems);
    if (!id) return id;
    all_.push();
    pushRead(vm_, entry, entry_, noun_.text());
    entries_.emplace_back(vm_, -1);
    lua_rawseti(vm_.state(), -2, std::ssize(entries_));
    lua_pop(vm_.state(), 1);
    return id;
  }

  Vm& vm_;
  Name noun_;
  const KataType& entry_;
  const Ref& all_;
  std::deque<Ref> entries_;
};

Pushed gatherFolder(Script& script, Name folder, Any fields, CategoryWords words) {
  script.requireLoading("gather");
  Vm& vm = script.vm;
  if (!words.id) words.id = folder;
  if (!words.noun) words.noun = words.id;
  for (const Name each : {folder, words.id}) requireIdentifier(each.text(), {"kata.gather"});
  const KataType& entry =
      script.make<DeclaredStruct>(vm, fields.index, words.id.text(), true).type();
  if (const KataField* id = findField(entry, "id"); !id || id->type->kind != KATA_NAME)
    throw Mistake("what is gathered needs an id", R"(begin its fields with {"id", "name"})");
  const auto& list = script.make<KataType>(
      KataType{.kind = KATA_LIST, .size = sizeof(KataList), .element = &entry});
  Table result(vm, "catalogue");
  lua_newtable(vm.state());
  auto& catalogue = script.make<ScriptCatalogue>(vm, words, list, script.make<Ref>(vm, -1));
  result.adopt("all");
  for (const bool warns : {false, true})
    result.method(warns ? "asked" : "find", [&script, &catalogue, warns](Name id) {
      script.requireLoaded("gather():find");
      return catalogue.find(id, warns);
    });
  script.at(Stage::CHECK, [&game = script.game, folder, &catalogue] {
    gather(game, folder.text(), {&catalogue});
  });
  return {};
}

/// The game remembers what it is asked for, as it does a name.
std::string pathOf(Vm& vm, Name path) {
  constexpr std::size_t longest = 1000;
  vm.budget.charge(Budget::search);
  if (path.text().size() > longest)
    throw Mistake("this is too long for a path", R"(write it as in "spells/frost.yaml")");
  return path.str();
}

void addFiles(Script& script, Table& kata) {
  Vm& vm = script.vm;
  const Content& files = script.game.content;
  const auto pushAs = [&script, &vm](Node written, Any fields) {
    if (lua_isnil(vm.state(), fields.index) || !written.raw()) {
      pushDocument(vm, written, true);
      return Pushed{};
    }
    if (script.hasStarted())
      throw Mistake("content is checked against fields only as the game loads",
                    "read it in kata.onCheck, and keep it");
    if (!pushRead(vm, written,
                  script.make<DeclaredStruct>(vm, fields.index, "the content", true).type(),
                  "this content"))
      lua_pushnil(vm.state());
    return Pushed{};
  };
  Table content(vm, "kata.content");
  content.function("load", [&vm, &files, pushAs](Name path, Any fields) {
    const std::string lower = lowerCase(path.text());
    if (!lower.ends_with(".yaml") && !lower.ends_with(".yml") && !lower.ends_with(".json"))
      throw Mistake("only a YAML or JSON file can be loaded",
                    R"(write its whole path, as in "spells/frost.yaml")");
    return pushAs(files.document(pathOf(vm, path)), fields);
  });
  content.function("read", [&vm, pushAs](Any value, Any fields) {
    return pushAs(documentOf(vm, value.index, {"the content"}), fields);
  });
  content.function("list", [&vm, &files](Name folder) { return files.list(pathOf(vm, folder)); });
  content.function("ids", [&vm, &files](Name folder) { return files.ids(pathOf(vm, folder)); });
  content.function("exists", [&vm, &files](Name path) { return files.exists(pathOf(vm, path)); });
  kata.adopt("content");
}

} // namespace

void addContent(Script& script, Table& kata) {
  Vm& vm = script.vm;
  Context& game = script.game;
  addFiles(script, kata);
  kata.function("gather", [&script](Name folder, Any fields, std::optional<CategoryWords> words) {
    return gatherFolder(script, folder, fields, words.value_or(CategoryWords{}));
  });
  kata.function("at", [&vm](Any table, const std::optional<std::string>& key) {
    const Node whole = placeOf(vm, table.index);
    // A key that is not there is no value, at the place of what lacks it.
    lua_pushnil(vm.state());
    pushPlace(vm, !key ? whole : whole[*key].raw() ? whole[*key] : documentOf(vm, -1, {}, whole));
    return Pushed{};
  });
  kata.function("define", [&script, &vm, &game](Name category, Name name, Any where) {
    if (script.hasStarted())
      throw Mistake("kata.define comes too late here", "call it from kata.onCheck");
    define(game, category.text(), name.text(), placeOf(vm, where.index));
  });
  kata.function("isDefined", [&game](Name category, Name name) {
    return isDefined(game, category.text(), name.text());
  });
  kata.function("definedNames",
                [&game](Name category) { return definedNames(game.bus, category.text()); });
  kata.function("currentName", [&game](Name category, Name name) {
    return currentName(game.bus, category.text(), name.text());
  });
  kata.function("frameSize", [&vm, &game](Name image, Name animation) {
    const auto [width, height] = game.shared<Images>().sizeOf(pathOf(vm, image), animation);
    return Rect{0, 0, static_cast<int>(width), static_cast<int>(height)};
  });
  kata.function("checkImage", [&vm, &game](Any where, Name image, std::optional<Name> animation) {
    return game.shared<Images>().check(placeOf(vm, where.index), pathOf(vm, image),
                                       animation.value_or(Name()).text());
  });
}

} // namespace kata::lua
