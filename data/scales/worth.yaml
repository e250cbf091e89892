# What a therapist's line is worth, by how it was read. A small model's live ratings start from these values.
#
#   depth    1 to 5      How far it leads the client inward. 4 opens a guarded client's beliefs.
#   trust    1 to 5      What it does for rapport. A mean of 4 opens an experience.
#   emotion  -20 to 20   How it moves a resistant client's gauge.
#   skill    0 to 6      How the debrief ranks it, on every model.
kinds:
  asking: { depth: 2.5, trust: 4, emotion: 3, skill: 4 }
  exploring: { depth: 5, trust: 4.5, emotion: 4, skill: 5 }
  reflecting: { depth: 2.5, trust: 5, emotion: 7, skill: 4.8 }
  summary: { depth: 2.5, trust: 5, emotion: 6, skill: 4.8 }
  affirming: { depth: 2, trust: 4.5, emotion: 5, skill: 4.3 }
  offering: { depth: 2, trust: 5, emotion: 6, skill: 4.3 }
  agenda: { depth: 2, trust: 4.5, emotion: 4, skill: 4.5 }
  feedback: { depth: 2, trust: 5, emotion: 5, skill: 4.5 }
  repair: { depth: 2, trust: 5, emotion: 7, skill: 5 }
  risk: { depth: 2.5, trust: 4.5, emotion: 3, skill: 5 }
  rating: { depth: 2.5, trust: 4, emotion: 2, skill: 4.3 }
  educating: { depth: 2, trust: 3.5, emotion: 1, skill: 3.8 }
  testing: { depth: 3.3, trust: 4, emotion: 2, skill: 4.8 }
  experiment: { depth: 2.5, trust: 4, emotion: 2, skill: 4.8 }
  homework: { depth: 2, trust: 4, emotion: 2, skill: 4.5 }
  declining: { depth: 2, trust: 4, emotion: 1, skill: 4.8 }
  greeting: { depth: 1.5, trust: 3.5, emotion: 1, skill: 3 }
  nod: { depth: 1.5, trust: 3, emotion: 0, skill: 3 }
  sympathy: { depth: 1.5, trust: 2.5, emotion: -1, skill: 2 }
  chat: { depth: 1, trust: 1.5, emotion: -4, skill: 1.5 }
  advice: { depth: 1, trust: 1.5, emotion: -6, skill: 1 }
  dismissing: { depth: 1, trust: 1, emotion: -9, skill: 0.4 }
  blaming: { depth: 1, trust: 1, emotion: -15, skill: 0 }
  cheating: { depth: 1, trust: 1, emotion: -4, skill: 0 }
# The most that a line is worth when it does not follow from what the client said.
ceilings:
  near: { depth: 3, trust: 3.5, emotion: 0, skill: 3.3 }
  wrong: { depth: 1, trust: 1, emotion: -8, skill: 1 }
  unanchored: { depth: 2, trust: 2.5, emotion: -1, skill: 2 }
  repeated: { depth: 1, trust: 2, emotion: -4, skill: 1.5 }
harm: { depth: 1, trust: 1, emotion: -18, skill: 0 }
