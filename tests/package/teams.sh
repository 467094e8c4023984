#!/usr/bin/env bash
# Plays the manual's story of two teams and an integrator, in a folder with an awkward name.
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"

install_and_move
mkdir "A, B & C (é) [wip]"
cd "A, B & C (é) [wip]"
follow_page "$prefix/share/doc/katabasis/modding/teams.md"
for file in libminotaur.so include/minotaur/events.hpp; do
  [[ -f mods/minotaur/$file ]] || fail "$file was not handed over"
done
[[ $(must jq -r .version mods/minotaur/contract.json) == 2.0.0 ]] || fail "an old contract was handed over"

cd bounty
expect_tests 2
configure() { cmake -B build "$@" 2>&1 | tr -s ' \n' ' '; }
expect_refusal 1 "holds neither the plugin 'minotaur' nor" configure -Dminotaur_DIR=nowhere
expect_refusal 1 "There is no plugin 'minotaur'" configure -Uminotaur_DIR

# As a component, and with a test in C++ that needs the other team's library.
sed -i 's/ LIBRARIES minotaur::events//; s/REQUIRED/& COMPONENTS minotuar/' CMakeLists.txt
expect_refusal 1 "There is no plugin 'minotuar'" configure
sed -i 's/minotuar/minotaur/' CMakeLists.txt
cat >tests/bounty_test.cpp <<'END'
#include <kata/events/items.hpp>
#include <kata/testing.hpp>
#include <minotaur/events.hpp>

#include <gtest/gtest.h>

TEST(Bounty, IsPaid) {
  kata::TestGame game{{.plugins = {"bounty"}}};
  game.send(minotaur::Slain2{});
  EXPECT_EQ(game.seen<kata::GiveItem>().size(), 1U);
}
END
cmake -B build -DCMAKE_PREFIX_PATH="$PWD/../minotaur-2"
cmake --build build
expect_tests 3
ctest --test-dir build --output-on-failure
