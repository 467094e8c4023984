#pragma once
// Gathering a content folder of definitions. Call `gather` or `gatherFiles` from `check`.
//
//   Catalogue<Spell> spells{{"spells", "spell", "spellId"}};
//   gather(game, "spells", {&spells}); // each file there holds `spells: [{id: frost, ...}]`

#include <kata/definitions.hpp>

#include <unordered_map>

namespace kata {

namespace detail {

/// Empty if it has none, which is reported.
Name idOf(Node entry, Problems& problems);

/// What is the same for every `Catalogue`.
class Gathered {
public:
  Gathered(const Category& category, const KataType& list) : category_(category), list_(list) {}
  virtual ~Gathered() = default;
  Gathered(const Gathered&) = delete;
  Gathered& operator=(const Gathered&) = delete;

  static void gather(Context& game, std::string_view folder, std::span<Gathered* const> all);
  /// False if a file could not be read, so that some definitions may be missing.
  bool isWhole() const { return whole_; }

protected:
  void warnOfUnknown(Name id, const Log& log) const;

  std::unordered_map<Name, std::size_t> places_;

private:
  void take(Context& game, const std::vector<Node>& entries);
  /// Returns its id. One that has none is read only for its mistakes.
  virtual Name read(Node entry, Problems& problems) = 0;

  Category category_;
  const KataType& list_;
  bool whole_ = true;
};

} // namespace detail

/// The definitions of one category. `T` is a described struct with a field `Name id`, or extends
/// `Node` to leave each entry as it is written.
template <class T>
class Catalogue : public detail::Gathered {
public:
  explicit Catalogue(const Category& category) : Gathered(category, typeOf<std::vector<T>>()) {}

  /// Null if there is none.
  const T* find(Name id) const {
    const auto found = places_.find(id);
    return found == places_.end() ? nullptr : &all[found->second];
  }
  /// The same for an id that an event asks for: it warns if there is none, and names the nearest.
  const T* asked(Name id, const Log& log) const {
    if (!find(id)) warnOfUnknown(id, log);
    return find(id);
  }

  /// By file name, and then as written. Change them as you like, but not their order.
  std::vector<T> all;

private:
  Name read(Node entry, Problems& problems) override {
    T value{};
    Reader(problems).read(entry, value);
    Name id;
    if constexpr (std::is_base_of_v<Node, T>)
      id = detail::idOf(entry, problems);
    else
      id = value.id;
    if (id) all.push_back(std::move(value));
    return id;
  }
};

/// Reads every document under a folder, each of which holds lists named after the categories. It
/// keeps the categories, defines every entry, reports mistakes and describes the folder to editors.
/// A later content layer's entry replaces an earlier one of its id; two in one layer are an error.
inline void gather(Context& game, std::string_view folder,
                   std::initializer_list<detail::Gathered*> catalogues) {
  detail::Gathered::gather(game, folder, catalogues);
}

/// A definition that may take the keys which it lacks from another, its `base`.
struct Derived {
  Node id;
  Node entry;
};

/// The definitions, each after its base if that is one of them. Those whose bases go round in a
/// circle are reported and left out.
std::vector<Derived> basesFirst(const std::vector<Derived>& all, Problems& problems);

/// The same for a category whose folder holds a document for each, named after its id. Calls `read`
/// with every one. A malformed document, which has been reported, is no node. One in a subfolder
/// has that in its id; `currentName` finds it by its file's name alone.
void gatherFiles(Context& game, const Category& category, std::string_view schema,
                 const std::function<void(const std::string& id, Node document)>& read);

} // namespace kata
