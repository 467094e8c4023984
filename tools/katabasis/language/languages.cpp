#include "language/languages.hpp"

#include "session/session.hpp"

#include <kata/events/preferences.hpp>
#include <kata/format.hpp>
#include <kata/language_codes.hpp>

#include <algorithm>

namespace kata::tool {
namespace {

using detail::as;

constexpr std::string_view preference = "language";

} // namespace

Languages::Languages(Session& session) : session_(session), table_{sizeof(table_), this} {
  table_.current = [](void* self) noexcept { return as<Languages>(self).current_.id(); };
  table_.translate = [](void* self, KataText context, KataText english,
                        const std::uint64_t* count) noexcept {
    const auto* entry =
        as<Languages>(self).translations_.find(Text(context).view(), Text(english).view());
    if (!entry) return KataText{};
    const std::size_t form = count ? entry->plurals->formFor(*count) : 0;
    return Text(entry->forms[std::min(form, entry->forms.size() - 1)]).raw();
  };
  table_.pluralClass = [](void* self, std::uint64_t count) noexcept {
    return Text(as<Languages>(self).translations_.plurals().classFor(count)).raw();
  };
  table_.note = [](void* self, KataContext* context, const KataPlayerText* text) noexcept {
    as<Languages>(self).note(context->member.id, *text);
  };
}

// Only a command that studies the game, or the pseudo-language, has a use for them.
void Languages::note(Name reader, const KataPlayerText& text) {
  const std::string_view english = Text(text.text).view();
  const bool wanted = session_.diagnostics.flawsAreErrors || session_.setup.collectsTexts ||
                      languageCode(session_.setup.language) == pseudoLanguage;
  if (!wanted || started_ || !hasWords(english)) return;
  SourceText& source = texts_[{Text(text.context).str(), std::string(english)}];
  if (!Text(text.plural).empty())
    source.plural = Text(text.plural).str();
  else if (source.plural.empty() && blanksIn(english).contains("{count}"))
    source.plural = english;
  if (text.cells > 0 && (source.cells == 0 || text.cells < source.cells)) source.cells = text.cells;
  if (!Text(text.note).empty()) source.notes.insert(Text(text.note).str());
  source.places.insert(text.where
                           ? SourceText::Place{text.where->file, text.where->line, reader.str()}
                           : SourceText::Place{.reader = reader.str()});
}

std::string Languages::available(std::string_view wanted) const {
  const std::set<std::string> all = languagesIn(session_.resources);
  for (const std::string& code : fallbacksOf(languageCode(wanted)))
    if (all.contains(code) || code == "en" || (code == pseudoLanguage && !texts_.empty()))
      return code;
  return "";
}

void Languages::begin() {
  for (const kernel::PlannedPlugin& plugin : session_.assembly.plan.on)
    for (const char* key : {"name", "description", "ifStopped"}) {
      const Node written = plugin.manifest.source[key];
      note(plugin.manifest.id, {.text = Text(written.text()).raw(),
                                .note = Text(fmt::format("the plugin's {}", key)).raw(),
                                .where = written.raw()});
    }
  for (const std::string& reason :
       std::array{std::string(notWanted), fmt::format("{}{}", disabledBy, byThePlayer)})
    note("katabasis", {.text = Text(reason).raw(), .note = Text("why a plugin is off").raw()});
  const Setup& setup = session_.setup;
  const auto system = std::ranges::find_if(
      setup.systemLanguages, [this](const std::string& it) { return !available(it).empty(); });
  choose(!setup.language.empty()                 ? setup.language
         : system != setup.systemLanguages.end() ? *system
                                                 : "en");
  if (!setup.language.empty() && available(setup.language).empty()) {
    const std::set<std::string> all = languagesIn(session_.resources);
    session_.diagnostics.problems.notice(
        {}, fmt::format("no plugin that is on has {}/{}.po, so the game is in English{}",
                        languageFolder, languageCode(setup.language),
                        all.empty()
                            ? ""
                            : ": " + suggest(setup.language, std::vector(all.begin(), all.end()))));
  }
}

void Languages::announce() {
  Bus& bus = session_.announcer();
  bus.publishes<Preference>();
  bus.retain(Preference{preference, current_.text()});
  bus.flush();
}

void Languages::beforeStart() {
  started_ = true;
  if (session_.setup.language.empty() && !session_.setup.systemLanguages.empty() &&
      current_ != "en")
    announce();
  kernel::EventBus& bus = session_.kernel().bus();
  session_.kernel().observe([this, &bus, type = bus.typeOf<Preference>()](kernel::EventBus::Round) {
    bool changed = false;
    bus.eachInRound<Preference>(type, [&](const Preference&, Origin) { changed = true; });
    if (!changed) return;
    const KataList found = bus.read(type, KATA_NEWEST_WITH_TAG, {}, preference);
    choose(found.count == 0 ? "en"
                            : as<Preference>(as<KataRetained>(found.data).value).value.view());
  });
}

void Languages::afterStart() {
  if (!session_.setup.language.empty()) announce();
}

void Languages::choose(std::string_view wanted) {
  const std::string code = available(wanted);
  const Name next(code.empty() ? "en" : code);
  if (std::exchange(current_, next) != next || !started_) readAgain();
}

void Languages::readAgain() {
  translations_ = current_ == pseudoLanguage ? Translations::pseudo(texts_)
                                             : Translations(current_.str(), session_.resources,
                                                            session_.diagnostics.problems);
}

std::vector<Mention> Languages::toDraw() {
  Problems reportedLater([](auto...) {});
  const Translations chosen(available(session_.setup.language), session_.resources, reportedLater);
  std::vector<Mention> all;
  const auto add = [&](const std::string& text, const std::string& file, std::uint32_t line) {
    if (std::ranges::all_of(text, [](unsigned char it) { return it < 0x80; })) return;
    KataNode place = lineOf(file, line);
    place.file = session_.documents.placeOf(file).raw()->file;
    const Node where = session_.documents.make(place, "");
    all.push_back({"texts", text, where, where});
  };
  for (const auto& [key, source] : texts_) {
    add(key.english, source.places.begin()->file, source.places.begin()->line);
    if (const Translations::Entry* entry = chosen.find(key.context, key.english))
      for (const std::string& form : entry->forms) add(form, entry->file, entry->line);
  }
  return all;
}

} // namespace kata::tool
