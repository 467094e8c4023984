#include <kata/values.hpp>

#include <unordered_map>

namespace kata {
namespace {

// A name is the hash of its text, so it can be made before the kernel is known (in a constant, or
// in a unit test) and still be right. Each library keeps the text of those that it made, and passes
// it on to the kernel, whose table outlives them all. This is the SDK's one global.
struct Names {
  std::unordered_map<KataName, std::string> texts;
  decltype(KataHost::intern) intern = nullptr;
  decltype(KataHost::nameText) lookUp = nullptr;
};

Names& names() {
  static Names table;
  return table;
}

KataName fnv1a(std::string_view text) {
  KataName hash = 0xcbf29ce484222325;
  for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001b3;
  return hash;
}

} // namespace

Name::Name(std::string_view text) {
  if (text.empty()) return;
  id_ = fnv1a(text);
  Names& table = names();
  if (table.texts.try_emplace(id_, text).second && table.intern) table.intern(Text(text).raw());
}

std::string_view Name::text() const {
  const Names& table = names();
  if (const auto found = table.texts.find(id_); found != table.texts.end()) return found->second;
  return id_ != 0 && table.lookUp ? Text(table.lookUp(id_)).view() : "";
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
