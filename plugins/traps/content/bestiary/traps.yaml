# It has no page, and is found by the `via` of the blow.
bestiary:
  - {id: trap, name: a trap, advice: "Each warns before it strikes. Wait for its rest, or dash through with {key:dash}."}
