# The Sage asks for this, and pays for it, in dialogues/ledger.yarn.
quests:
  - id: bookworms
    title: Bookworms
    summary: Rats are making their beds of the names that the Demon has left.
    when: bookwormsAsked
    stages:
      - {text: Kill Rats for the Sage, count: kills.rat, of: 12, fromNow: true}
      - {text: Ask the Sage about your page., until: bookwormsPaid}
