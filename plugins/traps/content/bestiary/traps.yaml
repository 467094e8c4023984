# It has no page, and is found by the `via` of the blow.
bestiary:
  - {id: trap, name: a trap, advice: "Wait for its rest, or dash through with {key:dash}. A dash also clears a narrow pit."}
