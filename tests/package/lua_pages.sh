#!/usr/bin/env bash
# The starter in Lua, its tutorial and the examples of docs/modding/lua.md work with the game alone
# installed, and no SDK.
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"

cmake --install "$build_dir" --prefix "$work/game" --component game >/dev/null
PATH=$work/game/bin:$PATH
docs=$work/game/share/doc/katabasis/modding

(
  follow_new katabasis --lua bronze-golem
  expect_nothing "these keep the starter's name" matching -rIliE 'my.?plugin' .
  katabasis contract bronze-golem --game game.yaml | jq . | diff - <(jq . contract.json)
)
(
  follow_page "$docs/lua-tutorial.md"
  finds -q '^---@overload fun(event: "talosSlammed"' schemas/kata.lua || fail "its own event is not annotated"
  luac5.4 -p schemas/kata.lua
  katabasis check --strict --game game.yaml
)

follow_page "$docs/lua.md"
echo 'require("oracle")' >>leech/main.lua
cat >leech.yaml <<'END'
plugins: [leech]
steps:
  - publish: {damageTaken: {amount: 40, lost: 8, source: $thief}}
  - expect: {heal: {target: $thief, amount: 4}}
  - publish: {offerOmens: {omens: [Owl, Snake]}}
  - state: {screenText: {text: Snake}}
  - publish: {reloadPlugin: {plugin: leech}}
  - wait: 0.1
  - publish: {pointerPressed: {x: 320, y: 140}}
  - expect: {omenChosen: {omen: Snake}}
  - noState: {screenText: {text: Snake}}
END
katabasis scenario leech.yaml --plugin-dir .
