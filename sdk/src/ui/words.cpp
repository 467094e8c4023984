#include <kata/words.hpp>

#include <kata/detail/language.hpp>
#include <kata/problems.hpp>

#include <algorithm>
#include <charconv>

namespace kata {
namespace {

const KataLanguage* spoken = nullptr;

std::optional<std::uint64_t> countIn(BlankValues values) {
  for (const auto& [name, value] : values) {
    std::uint64_t count = 0;
    const std::string_view digits = value.view();
    if (name == "count" &&
        std::from_chars(digits.data(), digits.data() + digits.size(), count).ec == std::errc())
      return count;
  }
  return std::nullopt;
}

/// Empty if there is none.
std::string_view lookUp(Text english, Text context = {}, std::optional<std::uint64_t> count = {}) {
  if (!spoken || english.empty()) return {};
  return Text(spoken->translate(spoken->self, context.raw(), english.raw(),
                                count ? &*count : nullptr))
      .view();
}

std::string_view orElse(std::string_view found, std::string_view english) {
  return found.empty() ? english : found;
}

std::string filled(std::string_view words, BlankValues values, bool translating) {
  std::string text;
  while (!words.empty()) {
    const auto* blank = std::ranges::find_if(values, [&](const auto& value) {
      return words.starts_with('{') && words.substr(1).starts_with(value.first) &&
             words.substr(1 + value.first.size()).starts_with('}');
    });
    const bool found = blank != values.end();
    text += found ? orElse(translating ? lookUp(blank->second) : "", blank->second.view())
                  : words.substr(0, 1);
    words.remove_prefix(found ? blank->first.size() + 2 : 1);
  }
  return text;
}

} // namespace

const KataLanguage* detail::languageOf(const KataHost& host) {
  return static_cast<const KataLanguage*>(host.extension(host.context, "language", 1));
}

void detail::speak(const KataLanguage* language) {
  spoken = language;
}

void Problems::noteText(const PlayerText& text) const {
  const KataLanguage* table = host_ ? detail::languageOf(*host_) : nullptr;
  const KataPlayerText raw{Text(text.text).raw(), Text(text.plural).raw(), Text(text.context).raw(),
                           Text(text.note).raw(), text.where.raw(),        text.cells};
  if (table) table->note(table->self, host_->context, &raw);
}

Name language() {
  return spoken ? Name::fromId(spoken->current(spoken->self)) : Name("en");
}

std::string translate(std::string_view english, std::string_view context) {
  return std::string(orElse(lookUp(english, context), english));
}

std::string translatedList(std::span<const std::string> english) {
  std::string list;
  for (const std::string& each : english)
    list.append(list.empty() ? "" : ", ").append(translate(each));
  return list;
}

std::string fill(std::string_view words, BlankValues values) {
  return filled(orElse(lookUp(words, {}, countIn(values)), words), values, true);
}

std::string fillAsWritten(std::string_view words, BlankValues values) {
  return filled(words, values, false);
}

std::string fill(const Plural& words, BlankValues values) {
  const std::optional<std::uint64_t> count = countIn(values);
  return filled(orElse(lookUp(words.one, {}, count), count == 1 ? words.one : words.other), values,
                true);
}

std::string_view pluralClass(std::uint64_t count) {
  if (spoken) return Text(spoken->pluralClass(spoken->self, count)).view();
  return count == 1 ? "one" : "other";
}

} // namespace kata
