#include "check/game_check.hpp"

#include "check/dependencies.hpp"
#include "check/stray_files.hpp"
#include "check/wiring.hpp"

namespace kata::tool {

GameCheck::GameCheck(std::ostream& terminal) : session(terminal) {
  session.diagnostics.flawsAreErrors = true;
}

bool GameCheck::run(Setup setup) {
  survey_.offerIn(setup);
  session.load(setup);
  checkWiring(session);
  checkFiles(session, survey_);
  checkDependencies(session, survey_);
  coverage = checkTranslations(session);
  return session.diagnostics.errors() == 0;
}

} // namespace kata::tool
