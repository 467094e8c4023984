#include <kata/values.hpp>

#include <boost/unordered/unordered_flat_map.hpp>

#include <deque>

namespace kata {
namespace {

// A name is the hash of its text, so it can be made before the kernel is known (in a constant, or
// in a unit test) and still be right. Each library keeps the text of those that it made, and passes
// it on to the kernel, whose table outlives them all.
struct Names {
  boost::unordered_flat_map<KataName, std::string_view> texts;
  std::deque<std::string> kept;
  decltype(KataHost::intern) intern = nullptr;
  decltype(KataHost::nameText) lookUp = nullptr;
};

Names& names() {
  static Names table;
  return table;
}

} // namespace

Name::Name(std::string_view text) {
  if (text.empty()) return;
  id_ = nameId(text);
  Names& table = names();
  if (table.texts.contains(id_)) return;
  table.texts.emplace(id_, table.kept.emplace_back(text));
  if (table.intern) table.intern(Text(text).raw());
}

std::string_view Name::text() const {
  const Names& table = names();
  if (const auto found = table.texts.find(id_); found != table.texts.end()) return found->second;
  return id_ != 0 && table.lookUp ? Text(table.lookUp(id_)).view() : "";
}

Name detail::anyCaseName(std::string_view text) {
  std::string lower(text);
  for (char& c : lower)
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  return lower == "none" ? Name() : Name(lower);
}

KataName detail::internName(KataText text) {
  return Name(Text(text).view()).id();
}

KataText detail::nameText(KataName name) {
  return Text(Name::fromId(name).text()).raw();
}

void detail::shareNames(const KataHost& host) {
  if (host.intern == &internName) return; // built into the kernel's own executable
  Names& table = names();
  table.intern = host.intern;
  table.lookUp = host.nameText;
  for (const auto& [id, text] : table.texts) host.intern(Text(text).raw());
}

} // namespace kata
