#include "settings_file.hpp"

#include <kata/files.hpp>
#include <kata/format.hpp>
#include <kata/json.hpp>
#include <kata/parse.hpp>

#include <charconv>

namespace kata::preferences {
namespace {

constexpr int version = 1;

/// The two lines of comment that the game itself begins the file with.
std::string_view withoutHeading(std::string_view text) {
  if (text.starts_with("# Katabasis reads this"))
    for (int line = 0; line < 2 && text.starts_with('#'); ++line)
      text.remove_prefix(text.find('\n') + 1);
  return text;
}

/// Bare where that is sure to read back the same, and otherwise in quotes.
std::string scalar(const std::string& text) {
  const auto alphanumeric = [](char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9');
  };
  const auto plain = [&](char c) { return alphanumeric(c) || c == '.' || c == '_' || c == '-'; };
  const bool bare = !text.empty() && alphanumeric(text[0]) && std::ranges::all_of(text, plain) &&
                    text != "null" && text != "Null" && text != "NULL";
  return bare ? text : toJson(text);
}

/// Never over an earlier copy.
void keepCopy(const std::filesystem::path& file, const std::string& text) {
  for (int number = 1;; ++number) {
    const auto copy = file.parent_path() / fmt::format("settings.broken{}.yaml", number);
    if (readFile(copy).value_or(text) == text) return replaceFile(copy, text);
  }
}

} // namespace

void SettingsFile::read() {
  const std::string text = readFile(path_).value_or("");
  if (text == text_) return;
  text_ = text;
  health_ = Health::GOOD;
  choices_.clear();
  foreignChoices_.clear();
  foreignKeys_.clear();
  Problems problems([this](KataSeverity, Node where, auto message, auto remedy) {
    mistake(where, fmt::format("{}, so none of this file is used", message), remedy);
  });
  parseText(game_.bus, text_, path_.string(), problems, [this](Node document) { take(document); });
}

void SettingsFile::take(Node document) {
  if (document && !document.isMap()) {
    mistake(document, "this file must hold keys with values",
            "begin it with `version: 1`, and then `preferences:`");
  } else if (takeVersion(document["version"])) {
    takeChoices(document["preferences"]);
    for (const auto& [key, value] : document.entries()) {
      if (key.text() == "version" || key.text() == "preferences") continue;
      foreignKeys_[std::string(key.text())] = toJson(value);
      warn(key, fmt::format("the key '{}' is kept, but means nothing here", key.text()),
           "a preference goes under `preferences:`, indented");
    }
  }
}

bool SettingsFile::takeVersion(Node written) {
  if (!written) return true;
  const std::string_view text = written.text();
  double number = 0;
  const char* end = std::from_chars(text.data(), text.data() + text.size(), number).ptr;
  if (number > version) {
    health_ = Health::TOO_NEW;
    warn(written,
         fmt::format("these settings are of version {}, and this game reads version {}", text,
                     version),
         "they are not used, and are left as they are; move the file away to keep new ones");
    return false;
  }
  if (number != version || end != text.data() + text.size())
    mistake(written, "this is no version of the settings", "write `version: 1`");
  return true;
}

void SettingsFile::takeChoices(Node written) {
  if (written && !written.isMap())
    mistake(written, "'preferences' must hold names with values",
            "write an indented line for each, as in `textSize: large`");
  for (const auto& [name, value] : written.entries()) {
    if (value.isScalar()) {
      choices_[std::string(name.text())] = value.text();
      places_[std::string(name.text())] = {.line = value.raw()->line,
                                           .column = value.raw()->column};
    } else if (value) {
      foreignChoices_[std::string(name.text())] = toJson(value);
      warn(name, fmt::format("'{}' is kept but not used, as it is not a single value", name.text()),
           "write one word, or text in quotes");
    }
  }
}

void SettingsFile::mistake(Node where, std::string_view message, std::string_view remedy) {
  health_ = Health::BROKEN;
  warn(where, message,
       fmt::format("{}; if a setting is changed first, a copy of the file is kept beside it",
                   remedy));
}

void SettingsFile::warn(Node where, std::string_view message, std::string_view remedy) {
  game_.problems.warning(where, message, remedy);
}

void SettingsFile::warnOf(const std::string& name, std::string_view message,
                          std::string_view remedy) {
  KataNode place = places_[name];
  const std::string file = path_.string();
  place.file = file.c_str();
  warn(Node(&place), message, remedy);
}

std::function<void()> SettingsFile::change(const Choices& changes) {
  read();
  if (health_ == Health::TOO_NEW) return [] {};
  for (const auto& [name, value] : changes) {
    foreignChoices_.erase(name);
    choices_[name] = value;
  }
  const std::string text = withCommentsOf(withoutHeading(text_), encode());
  return [path = path_, text, old = std::exchange(text_, text),
          broken = std::exchange(health_, Health::GOOD) == Health::BROKEN] {
    if (broken) keepCopy(path, old);
    replaceFile(path, text);
  };
}

std::string SettingsFile::encode() const {
  std::string text = fmt::format(
      "# Katabasis reads this when it starts, and rewrites it when you change a setting.\n"
      "# Delete a line to go back to the standard choice.\n"
      "version: {}\npreferences:\n",
      version);
  for (const auto& [name, value] : choices_)
    if (!value.empty()) text += fmt::format("  {}: {}\n", scalar(name), scalar(value));
  for (const auto& [name, json] : foreignChoices_)
    text += fmt::format("  {}: {}\n", scalar(name), json);
  for (const auto& [key, json] : foreignKeys_) text += fmt::format("{}: {}\n", scalar(key), json);
  return text;
}

} // namespace kata::preferences
