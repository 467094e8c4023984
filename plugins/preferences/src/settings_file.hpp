#pragma once

#include <kata/context.hpp>

#include <filesystem>

namespace kata::preferences {

/// Values by name. An empty value is none.
using Choices = std::map<std::string, std::string>;

/// The player's settings.yaml, which docs/playing/settings.md describes.
class SettingsFile {
public:
  enum class Health { GOOD, BROKEN, TOO_NEW };

  SettingsFile(Context& game, std::filesystem::path path) : game_(game), path_(std::move(path)) {}

  /// Takes what it can from the file, and reports its mistakes. Throws std::system_error.
  void read();
  /// Makes these changes to the file as it is now, for an editor or another copy of the game may
  /// have been at it. A file that is too new is left alone. It returns the work of writing,
  /// and both throw std::system_error.
  std::function<void()> change(const Choices& changes);

  Health health() const { return health_; }
  const Choices& choices() const { return choices_; }
  /// Of the line that has this choice.
  void warnOf(const std::string& name, std::string_view message, std::string_view remedy);
  const std::filesystem::path& path() const { return path_; }

private:
  /// Keys with their values as JSON, which is also YAML.
  using Foreign = std::map<std::string, std::string>;

  void take(Node document);
  bool takeVersion(Node written);
  void takeChoices(Node written);
  void mistake(Node where, std::string_view message, std::string_view remedy);
  void warn(Node where, std::string_view message, std::string_view remedy);
  std::string encode() const;

  Context& game_;
  std::filesystem::path path_;
  std::string text_; ///< what the rest was read from
  Health health_ = Health::GOOD;
  Choices choices_;
  std::map<std::string, KataNode> places_; ///< of the choices, with no file
  Foreign foreignChoices_;
  Foreign foreignKeys_;
};

} // namespace kata::preferences
