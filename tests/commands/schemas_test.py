"""Holds the schemas of `katabasis schemas` to a real validator: schemas_test.py KATABASIS SOURCE"""

import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import jsonschema
import yaml

KATABASIS, SOURCE = sys.argv[1], Path(sys.argv[2])


def written_schemas():
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([KATABASIS, "schemas", folder, "--user-dir", folder], check=True)
        return {
            file.name.removesuffix(".schema.json"): json.loads(file.read_text())
            for file in Path(folder).glob("*.schema.json")
        }


def shipped_files():
    """Each file, with the name of its schema."""
    patterns = {
        "plugin": ["plugins/*/plugin.yaml", "docs/examples/**/plugin.yaml"],
        "game": ["content/game.yaml", "docs/examples/*/game.yaml"],
        "scenario": ["plugins/*/tests/*.yaml", "tests/scenarios/*.yaml", "docs/examples/*/test.yaml",
                     "docs/examples/*/tests/*.yaml"],
    }
    for name, globs in patterns.items():
        for pattern in globs:
            yield from ((file, name) for file in SOURCE.glob(pattern))
    for content in ["content", "plugins/*/content", "docs/examples/**/content"]:
        for file in SOURCE.glob(content + "/*/*.yaml"):
            if file.parent.name == "settings":
                yield file, "settings." + file.stem
                continue
            yield file, file.parent.name + (".patch" if file.stem.endswith(".patch") else "")


class Loader(yaml.CSafeLoader):
    """Reads the key `on` as editors do, by YAML 1.2, and not as a boolean."""

    def construct_mapping(self, node, deep=False):
        for key, _ in node.value:
            if key.value == "on":
                key.tag = "tag:yaml.org,2002:str"
        return super().construct_mapping(node, deep)


class Schemas(unittest.TestCase):
    schemas = written_schemas()

    def mistakes(self, name, text):
        validator = jsonschema.Draft7Validator(self.schemas[name])
        return [error.message[-300:] for error in validator.iter_errors(yaml.load(text, Loader))]

    def test_each_is_a_valid_schema(self):
        for schema in self.schemas.values():
            jsonschema.Draft7Validator.check_schema(schema)

    def test_every_shipped_file_has_a_schema_and_meets_it(self):
        files = list(shipped_files())
        self.assertGreater(len(files), 50)
        for file, name in files:
            with self.subTest(str(file)):
                self.assertEqual(self.mistakes(name, file.read_text(encoding="utf-8")), [])

    def test_the_default_settings_meet_the_games_schema(self):
        for file in SOURCE.glob("plugins/*/plugin.yaml"):
            manifest = yaml.safe_load(file.read_text(encoding="utf-8"))
            game = {"plugins": {manifest["id"]: manifest.get("settings", {})}}
            with self.subTest(str(file)):
                self.assertEqual(self.mistakes("game", yaml.safe_dump(game)), [])

    def test_they_accept_each_form_that_the_game_reads(self):
        files = {
            "game": "extends: default\ncontent: mine\ncampaign: 'yes'\nname:\n"
            "plugins: {hud: 'off',  enemies: {rat: {health: '30'}, spider: }}",
            "rooms": "layout: ['..']\nunlinked: 'On'\ntitle: 1984\nmap:\nprops: [~]\n"
            "entryPoints: {x: '+1', y: 0e0}\nenemySpawns: [{kind: rat, x: 0, y: 0, wave: '2.0'}]",
            "cutscenes": "skippable:\nsteps: {wait: '1'}",
            "rooms.patch": "npcSpawns: [{npcId: merchant, x: 16, y: 20, remove: 'no', when: }]",
        }
        places = {
            "game": "game.yaml",
            "rooms": "mine/rooms/a.yaml",
            "cutscenes": "mine/cutscenes/a.yaml",
            "rooms.patch": "mine/rooms/selection.patch.yaml",
        }
        with tempfile.TemporaryDirectory() as folder:
            for name, text in files.items():
                file = Path(folder, places[name])
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_text(text)
                self.assertEqual(self.mistakes(name, text), [])
            subprocess.run([KATABASIS, "check", "--game", "game.yaml", "--user-dir", "."], cwd=folder, check=True)

    def test_one_slip_turns_a_good_file_into_a_bad_one(self):
        for name, good, old, new in [
            ("plugin", "{id: a, version: 1.0.0}", "version", "description"),
            ("plugin", "{id: a, version: 1.0.0, provides: {actions: [b, {id: c, key: V}]}}", "key", "kye"),
            ("game", "plugins: {enemies: {rat: {health: 3}}}", "health", "helth"),
            ("game", "plugins: {enemies: {rat: {health: 3}}}", "3", "-3"),
            ("scenario", "steps: [expect: [{spawnEntity: {kind: rat}}]]", "kind", "knid"),
            ("rooms", "{layout: .., exits: [{x: 1, y: 1, to: a}]}", ", to: a", ""),
            ("settings.enemies.patch", "rat: {health: 3}", "health", "helth"),
            ("settings.menus.patch", "gameOverDelay: 3", "gameOverDelay", "captureSeconds"),
            ("rooms.patch", "exits: [{id: a, remove: true}]", "remove", "delete"),
            ("npcs", "npcs: [{id: a, name: A, cutsceneTiming: after_dialogue}]", "after", "at"),
            ("items.patch", "items: [{id: a, limit: 2}]", "2", "many"),
            ("decor.patch", "props: [{id: a, fps: 2}]", "fps", "pfs"),
            ("quests.patch", "objectives: [{id: a, text: Go}]", "text", "txet"),
            ("dialogues.patch", "lines: [{id: a, end: complete}]", "complete", "soon"),
            ("cutscenes", "steps: [wait: 1, fade: {to: out}]", "out", "up"),
        ]:
            with self.subTest(good):
                self.assertEqual(self.mistakes(name, good), [])
                self.assertNotEqual(self.mistakes(name, good.replace(old, new)), [])


unittest.main(argv=sys.argv[:1])
