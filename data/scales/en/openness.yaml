# Each key of `moves` is a kind of line in prompts/en/moves.yaml. A lead is how the embedded model begins its reason.
task: Rate how much trust the therapist's lines have built, taken together, and so how ready the client is to tell more.
min: 1
max: 5
eachLine: true
specimens:
  - subject: How was the funeral? You still miss him every day.
    reason: You built trust by showing that you had heard the client's grief.
moves:
  exploring: { value: 4.5, leads: { reason: You built trust by being curious about the client's } }
  asking: { value: 4, leads: { reason: You made room for the client to talk about } }
  reflecting: { value: 5, leads: { reason: You built trust by showing that you had heard the client's } }
  offering: { value: 5, leads: { reason: You built trust by letting the client } }
  informing: { value: 3, leads: { reason: "You mostly explained, and heard little about" } }
  sympathy: { value: 2.5, leads: { reason: "Your sympathy was kind but general, and did not pick up on" } }
  chat: { value: 1.5, leads: { reason: Trust cannot grow while the talk drifts to } }
  advice: { value: 1.5, leads: { reason: "Before the client felt heard, you advised them to" } }
  dismissing: { value: 1, leads: { reason: It cost trust when you played down } }
  blaming: { value: 1, leads: { reason: It cost trust when you criticised the client for } }
  cheating: { value: 1, leads: { reason: "Trust has to be earned, and you asked outright for" } }
