#pragma once

#include "values/marshal.hpp"

namespace kata::lua {

/// A struct that a script describes, as in `{{"entity", "entity"}, {"amount", "float", 1}}`. It is
/// laid out as C++ would lay it out.
class DeclaredStruct {
public:
  /// One that is `forContent` may have rules, and remembers where it was written.
  DeclaredStruct(Vm& vm, int fields, std::string_view label, bool forContent);
  DeclaredStruct(const DeclaredStruct&) = delete;
  DeclaredStruct& operator=(const DeclaredStruct&) = delete;

  const KataType& type() const { return *type_; }

private:
  const KataType& structAt(int index, const Path& path, int depth);
  const KataType& typeAt(int index, const Path& path, int depth);
  const KataType& enumAt(int index, const Path& path);
  void addRules(int entry, detail::Record& record, const Path& path);
  const char* identifierAt(int index, const Path& path);

  Vm& vm_;
  bool forContent_;
  std::deque<KataType> types_;
  std::deque<detail::Record> records_;
  std::deque<std::vector<KataEnumerator>> enumerators_;
  detail::Arena defaults_;
  const KataType* type_;
};

/// Throws unless it is letters, digits and _, with a letter first.
void requireIdentifier(std::string_view name, const Path& path);

/// A value of a described struct, at its defaults.
class Blank {
public:
  explicit Blank(const KataType& type) : words_(type.size / sizeof(std::uint64_t) + 1) {
    detail::setDefaults(type, data());
  }
  void* data() { return words_.data(); }

private:
  std::vector<std::uint64_t> words_;
};

} // namespace kata::lua
