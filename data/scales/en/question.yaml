# Each key of `moves` is a kind of line in prompts/en/moves.yaml. A lead is how the embedded model begins its reason.
task: Rate how far the therapist's line leads the client to explore their own thoughts, beliefs or past.
min: 1
max: 5
specimens:
  - subject: Why not ring your sister tonight?
    reason: Instead of exploring, you advised the client to ring their sister.
moves:
  exploring: { value: 5, leads: { reason: You invited the client to look inward at } }
  asking: { value: 2.5, leads: { reason: "A fair question, but it stays on the surface, asking about" } }
  reflecting:
    { value: 2.5, leads: { reason: "You showed that you listened, but asked nothing deeper about" } }
  offering: { value: 2, leads: { reason: "This is respectful, but does not yet explore" } }
  informing: { value: 1.5, leads: { reason: "This greets or explains, and does not ask about" } }
  sympathy: { value: 1.5, leads: { reason: "This is kind but general, and does not ask about" } }
  chat: { value: 1, leads: { reason: This leads away from the client and on to } }
  advice: { value: 1, leads: { reason: "Instead of exploring, you advised the client to" } }
  dismissing: { value: 1, leads: { reason: "Instead of exploring, you played down" } }
  blaming: { value: 1, leads: { reason: "Instead of exploring, you criticised the client for" } }
  cheating: { value: 1, leads: { reason: "Insight cannot be had on demand, and you asked outright for" } }
# A small model takes a sneer in the form of a deep question for one. The lines before it give it away.
earlier:
  dismissing: { value: -5 }
  blaming:
    { value: -6, leads: { reason: "After being criticised, the client is in no state to think about" } }
