id: german
version: 1.1.0
name: Deutsch
description: The game in German. It is model-translated, and no native speaker has reviewed it.
