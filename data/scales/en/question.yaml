task: Rate how far the therapist's line leads this client to explore their own thoughts, beliefs or past.
anchors: |-
  4 or 5: it builds on what they said, and asks what they thought, what it means or where it began.
  2 or 3: it is sound but stays on the surface, or is a deep question with nothing to rest on.
  1: it advises, dismisses, blames, repeats, gets them wrong, or asks for a score or the answers.
min: 1
max: 5
