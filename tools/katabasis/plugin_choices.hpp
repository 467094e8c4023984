#pragma once
// The plugins that the player has switched on or off.

#include "session.hpp"

namespace kata::tool {

using Chosen = std::map<std::string, bool>;

/// plugins.yaml among the player's settings. Each game manifest has choices of its own.
class ChoicesFile {
public:
  struct Written {
    static constexpr int format = 1;

    int version = format;
    std::map<std::string, Chosen> games;

    BOOST_DESCRIBE_CLASS(Written, (), (version, games), (), ())
  };

  /// A file that cannot be read is a warning, and counts as empty.
  ChoicesFile(const std::filesystem::path& folder, const std::filesystem::path& game,
              Session& session);

  Chosen chosen() const;
  /// Makes these changes to the file as it is now. Throws if they cannot be kept: a file that
  /// cannot be read is never written over.
  void keep(const Chosen& changes);

private:
  void read();

  Session& session_;
  std::filesystem::path path_;
  std::string game_;
  Written written_;
  bool readable_ = true;
};

/// The plugin with all that must go with it if it is switched off. Empty if one is essential.
std::set<std::string> withDependants(const kernel::Plan& plan, const std::string& id);

/// Retains `pluginChoice`, and serves `choosePlugin`.
class PluginChoices {
public:
  /// Make it after the session is loaded and before it starts. `setup` is the game as the next
  /// start would have it, which a run that has left something out does not.
  PluginChoices(Session& session, Setup setup, ChoicesFile file);
  PluginChoices(const PluginChoices&) = delete;
  PluginChoices& operator=(const PluginChoices&) = delete;

private:
  /// Returns why not, if it is refused.
  std::string choose(const std::string& id, bool on, Name asker);
  /// The plan of a setup, and its first mistake.
  std::pair<kernel::Plan, std::string> tryOut(const Setup& setup);
  void announce();

  Session& session_;
  Setup setup_;
  ChoicesFile file_;
  kernel::Plan plan_;
};

} // namespace kata::tool
