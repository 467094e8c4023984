// "Why did nothing happen?"

#include "support/probes.hpp"

namespace kata::test {
namespace {

using testing::Not;

class Waits : public testing::Test {
protected:
  std::string failure(const std::string& room, const std::string& steps) {
    here.write("s.yaml",
               "plugins: [player, items, facts, notices]\nroom:\n  layout: \"####\\n#..#\\n####\"\n"
               "  entryPoints: [{id: start, x: 1, y: 1}]\n  " +
                   room + "\nsteps: [" + steps + "]");
    const Outcome outcome = here.katabasis("scenario s.yaml");
    EXPECT_EQ(outcome.status, 1) << outcome.err;
    return outcome.err;
  }
  std::string ofTrigger(const std::string& keys, const std::string& steps = "") {
    return failure("triggers: [{" + keys + ", publish: showStatus}]",
                   steps + "{expect: showStatus}");
  }

  Scratch here;
};

TEST_F(Waits, AShutExitNamesTheConditionThatFailsAndItsFacts) {
  EXPECT_THAT(
      failure(
          "exits: [{id: down, x: 2, y: 1, to: selection, when: [not has.boneKey, has.gold >= 30]}]",
          "{publish: {giveItem: {itemId: gold}}}, {expect: {roomEntered: {roomId: selection}}}"),
      AllOf(HasSubstr("the exit 'down' to selection: `has.gold >= 30` is false (has.gold is 1)"),
            Not(HasSubstr("boneKey"))));
}

TEST_F(Waits, ATriggerSaysHowItsLastTryWent) {
  const std::string hurt = "{publish: {dealDamage: {target: $player, amount: 2}}}, ";
  EXPECT_THAT(ofTrigger("when: [not has.gold, has.boneKey]"),
              HasSubstr("a trigger of room.scenario at s.yaml:5: `has.boneKey` is false "
                        "(has.boneKey is not set)"));
  EXPECT_THAT(ofTrigger("on: hurt"), HasSubstr("there has been no 'hurt'"));
  EXPECT_THAT(ofTrigger("on: hurt, when: $lost > 5", hurt),
              HasSubstr("at the last 'hurt', `$lost > 5` is false"));
  EXPECT_THAT(ofTrigger("on: {hurt: {via: trap}}", hurt),
              HasSubstr(R"(it did not match {"via":"trap"})"));
  EXPECT_THAT(ofTrigger("on: hurt, chance: 0", hurt), HasSubstr("its chance did not come up"));
  EXPECT_THAT(ofTrigger("every: 5"), HasSubstr("it is not due for 4.0 s"));
}

TEST_F(Waits, OnlyWhatCouldBringTheEventAboutIsNamed) {
  EXPECT_THAT(failure("triggers: [{on: hurt, publish: showStatus}]", "expect: giveItem"),
              Not(HasSubstr("a trigger")));
  EXPECT_THAT(
      failure("triggers: [{on: hurt, set: sore}, {on: dash, publish: {setFact: {name: swift}}}, "
              "{on: kill, set: {swift: 2}}]",
              "state: {fact: {tag: swift}}"),
      AllOf(HasSubstr("no 'dash'"), HasSubstr("no 'kill'"), Not(HasSubstr("no 'hurt'"))));
}

} // namespace
} // namespace kata::test
