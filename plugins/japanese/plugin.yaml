id: japanese
version: 1.1.0
name: 日本語
description: The game in Japanese. It is model-translated, and no native speaker has reviewed it.
