// This library is created once for each plugin that has a `script`, with that plugin's id, settings
// and memory. It is also created for `lua` itself, which has no script, and describes the API to
// editors.

#include "annotations.hpp"
#include "script.hpp"

#include <kata/plugin.hpp>

namespace kata::lua {
namespace {

class Plugin {
public:
  explicit Plugin(Context& game) : game_(game) {
    if (!filesOf(game).empty()) script_.emplace(game);
  }

  void check() { script_ ? script_->reach(Stage::CHECK) : offerAnnotations(game_); }
  void start() { reach(Stage::START); }
  void resume() { reach(Stage::RESUME); }
  void stop() { reach(Stage::STOP); }

private:
  void reach(Stage stage) {
    if (script_) script_->reach(stage);
  }

  Context& game_;
  std::optional<Script> script_;
};

} // namespace
} // namespace kata::lua

KATA_PLUGIN(kata::lua::Plugin);
