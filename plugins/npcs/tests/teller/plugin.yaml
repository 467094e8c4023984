id: teller
version: 1.0.0
description: Hears requests for dialogues and cutscenes, so that a test can answer them.
library: teller
