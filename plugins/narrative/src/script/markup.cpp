#include "script/markup.hpp"

#include <kata/detail/scalars.hpp>
#include <kata/text.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace kata::narrative {
namespace {

using Piece = Phrase::Piece;
constexpr std::size_t nowhere = std::string_view::npos;

/// `[name]`, `[name=value key="a value"]`, `[name/]`, `[/name]` or `[/]`.
struct Tag {
  std::string name;
  std::map<std::string, std::string> properties; ///< in lower case, as is the name
  bool closes = false;
  bool standsAlone = false;
  std::size_t length = 0;
};

std::optional<Tag> tagAt(std::string_view text) {
  const std::size_t whole = text.size();
  const auto take = [&](std::size_t length) {
    const std::string_view taken = text.substr(0, length);
    text.remove_prefix(taken.size());
    return taken;
  };
  const auto skip = [&](char wanted) {
    take(text.find_first_not_of(' '));
    return text.starts_with(wanted) && !take(1).empty();
  };
  const auto word = [&] {
    take(text.find_first_not_of(' '));
    return lowerCase(take(text.find_first_of(" =/[]\"")));
  };
  const auto value = [&] {
    if (!skip('"')) return std::string(take(text.find_first_of(" /]")));
    const std::string quoted(take(text.find('"')));
    take(1);
    return quoted;
  };
  Tag tag;
  skip('[');
  tag.closes = skip('/');
  tag.name = word();
  for (std::string key = tag.name; !key.empty(); key = word()) {
    if (skip('='))
      tag.properties[key] = value();
    else if (key != tag.name)
      return std::nullopt;
  }
  tag.standsAlone = skip('/');
  if (!skip(']') || (tag.name.empty() && !tag.closes)) return std::nullopt;
  tag.length = whole - text.size();
  if (tag.name == "colour") {
    tag.name = "color";
    tag.properties["color"] = tag.properties["colour"];
  }
  return tag;
}

class MarkupReader {
public:
  MarkupReader(std::string_view text, const Palette& palette, Node where, Problems& problems)
      : rest_(text), palette_(palette), where_(where), problems_(problems) {}

  std::vector<Piece> read() {
    while (!rest_.empty()) {
      words(rest_.find('['));
      const std::optional<Tag> tag = rest_.empty() ? std::nullopt : tagAt(rest_);
      if (tag && isMarkup(*tag)) {
        rest_.remove_prefix(tag->length);
        obey(*tag);
      } else {
        if (!tag) checkStart();
        words(1);
      }
    }
    return pieces_;
  }

private:
  static const std::vector<std::string>& known() {
    static const std::vector<std::string> names{"b",      "i",      "color",   "pause",
                                                "select", "plural", "ordinal", "nomarkup"};
    return names;
  }

  Color color() const { return open_.empty() ? transparent : open_.back().second; }

  void words(std::size_t length) {
    const std::string_view taken = rest_.substr(0, length);
    if (!taken.empty()) pieces_.push_back({std::string(taken), color()});
    rest_.remove_prefix(taken.size());
  }

  bool isMarkup(const Tag& tag) const {
    return tag.closes || tag.standsAlone || std::ranges::count(known(), tag.name) != 0 ||
           lowerCase(rest_).find("[/" + tag.name + ']') != nowhere || rest_.find("[/]") != nowhere;
  }

  void checkStart() const {
    for (const char* start : {"[select value", "[plural value", "[ordinal value"})
      if (rest_.starts_with(start))
        problems_.flaw(where_, fmt::format("the markup '{}' cannot be read", start),
                       R"(write it as in [plural value={n} one="a rat" other="% rats" /])");
  }

  void obey(const Tag& tag) {
    const std::string& name = tag.name;
    if (tag.closes) return close(name);
    if (name == "select") return pick(tag, Phrase::Pick::SELECT);
    if (name == "plural") return pick(tag, Phrase::Pick::PLURAL);
    if (name == "ordinal") return pick(tag, Phrase::Pick::ORDINAL);
    if (name == "pause") {
      pause(tag);
    } else if (std::ranges::count(known(), name) == 0) {
      problems_.warning(where_, fmt::format("the markup '{}' does nothing here", name),
                        suggest(name, known()));
    }
    if (tag.standsAlone || name == "pause") return keepToOneSpace();
    open_.emplace_back(name, name == "b"       ? palette_.strong
                             : name == "i"     ? palette_.slanted
                             : name == "color" ? colorOf(tag)
                                               : color());
    if (name == "nomarkup") words(rest_.find("[/nomarkup]"));
  }

  void keepToOneSpace() {
    const auto last = std::ranges::find_if(pieces_.rbegin(), pieces_.rend(),
                                           [](const Piece& it) { return !it.pattern.empty(); });
    if ((last == pieces_.rend() || last->pattern.ends_with(' ')) && rest_.starts_with(' '))
      rest_.remove_prefix(1);
  }

  void close(const std::string& name) {
    if (name.empty()) return open_.clear();
    const auto found = std::ranges::find(open_.rbegin(), open_.rend(), name, &Open::first);
    if (found != open_.rend())
      open_.erase(std::next(found).base());
    else
      problems_.warning(where_, fmt::format("[/{}] closes nothing", name),
                        fmt::format("open it with [{}], after the speaker's name", name));
  }

  static std::string property(const Tag& tag, const std::string& key) {
    return tag.properties.contains(key) ? tag.properties.at(key) : "";
  }

  Color colorOf(const Tag& tag) const {
    const std::string written = lowerCase(property(tag, "color"));
    if (palette_.named.contains(written)) return palette_.named.at(written);
    if (Color it; written.starts_with('#') && detail::parseScalar(written, typeOf<Color>(), &it))
      return it;
    std::vector<std::string> names;
    names.reserve(palette_.named.size());
    for (const auto& [name, each] : palette_.named) names.push_back(name);
    problems_.flaw(where_, fmt::format("there is no colour '{}'", printable(written)),
                   suggest(written, names));
    return color();
  }

  /// A whole number is milliseconds, and any other is seconds.
  void pause(const Tag& tag) {
    constexpr float longest = 10;
    const std::string written = tag.properties.contains("pause") ? property(tag, "pause") : "1.0";
    float seconds = -1;
    if (detail::parseScalar(written, typeOf<float>(), &seconds) && written.find('.') == nowhere)
      seconds /= 1000;
    if (seconds >= 0 && seconds <= longest)
      pieces_.push_back({.color = color(), .pause = seconds});
    else
      problems_.flaw(where_, fmt::format("'{}' is no length for a pause", printable(written)),
                     "write milliseconds, up to 10000, as in [pause=500/]");
  }

  void pick(const Tag& tag, Phrase::Pick how) {
    Piece piece{property(tag, "value"), color(), 0, how, tag.properties};
    piece.forms.erase("value");
    if (piece.pattern.empty() || (how != Phrase::Pick::SELECT && !piece.forms.contains("other")))
      problems_.flaw(
          where_,
          fmt::format("[{}] has no '{}'", tag.name, piece.pattern.empty() ? "value" : "other"),
          R"(write it as in [plural value={n} one="a rat" other="% rats" /])");
    const std::vector<std::string> classes{"zero", "one", "two", "few", "many", "other"};
    for (const auto& [key, form] : piece.forms)
      if (how != Phrase::Pick::SELECT && std::ranges::count(classes, key) == 0)
        problems_.flaw(where_, fmt::format("[{}] has no form '{}'", tag.name, key),
                       suggest(key, classes));
    pieces_.push_back(std::move(piece));
  }

  using Open = std::pair<std::string, Color>;

  std::string_view rest_;
  const Palette& palette_;
  Node where_;
  Problems& problems_;
  std::vector<Open> open_;
  std::vector<Piece> pieces_;
};

} // namespace

std::vector<Piece> readMarkup(std::string_view pattern, const Palette& palette, Node where,
                              Problems& problems) {
  return MarkupReader(pattern, palette, where, problems).read();
}

} // namespace kata::narrative
