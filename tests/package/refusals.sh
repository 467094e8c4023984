#!/usr/bin/env bash
# `new` says why it refuses, and writes nothing.
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"

install_and_move
mkdir empty
cd empty

# refuses REASON ARGUMENT...
refuses() {
  local before
  before=$(find .)
  expect_refusal 2 "$1" katabasis new "${@:2}"
  [[ $(must find .) == "$before" ]] || fail "new ${*:2} wrote something"
}

for id in '' 3heads 'two words' ../up a/b a--b trailing- été '{}' "$(printf 'a%.0s' {1..33})"; do
  refuses "cannot be a new plugin's id" "$id"
done
refuses "is taken: that plugin is in" cerberus
refuses "is taken: that plugin is in" --content rooms
refuses "is taken: enemies provides the kind 'skeletonWarrior'" skeleton-warrior
refuses "is taken: the game or its build" kernel
refuses "is taken: the game or its build" test

mkdir folder
touch file
ln -s nowhere link
for id in folder file link; do refuses "already exists" "$id"; done

rm -r "$prefix"/lib*/katabasis/cmake
refuses "install the package katabasis-sdk" golem
