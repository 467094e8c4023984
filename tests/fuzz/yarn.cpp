#include "target.hpp"

#include "plugins/narrative/tests/stage.hpp"

namespace kata::fuzz {
namespace {

void readYarn(std::string_view text) {
  narrative::Stage stage({std::string(text)});
  promise(stage.script.files.at("0").has_value() == (stage.problems.errors() == 0),
          "a refusal has a reason");
  stage.play({}, 30);
  promise(stage.walk.fits(stage.script), "a walk keeps its place");
}

} // namespace
} // namespace kata::fuzz

KATA_FUZZ_TARGET(kata::fuzz::readYarn);
