# Each key of `moves` is a kind of line in prompts/en/moves.yaml. A lead is how the embedded model begins a note.
task: Rate how the therapist's line changes this client's feeling about the session. Judge how it lands, not how sad the topic is.
min: -20
max: 20
reportAs: strategy
moves:
  exploring:
    value: 4
    label: confirms
    leads: { thought: "That gets close. Deep down, I", intention: Try to explain, nonverbal: Pauses and }
  asking:
    value: 3
    label: confirms
    leads: { thought: "I suppose I can say that I", intention: Describe, nonverbal: Shifts }
  reflecting:
    value: 7
    label: confirms
    leads: { thought: Someone sees that I, intention: Say more about, nonverbal: Nods and }
  offering:
    value: 6
    label: confirms
    leads: { thought: "I get a say here, so maybe I", intention: Give, nonverbal: Relaxes }
  informing:
    value: 0
    label: confirms
    leads: { thought: I wonder if this, intention: Wait and see, nonverbal: Listens }
  sympathy:
    value: -1
    label: confirms
    leads: { thought: "Kind words, but they don't know", intention: Stay polite and, nonverbal: Smiles thinly }
  chat:
    value: -4
    label: conflicts
    leads: { thought: I came here to talk about, intention: Get back to, nonverbal: Frowns }
  advice:
    value: -6
    label: conflicts
    leads: { thought: "It's not that simple, because I", intention: Resist, nonverbal: Folds }
  dismissing:
    value: -9
    label: conflicts
    leads: { thought: They don't understand how, intention: Insist that, nonverbal: Stiffens }
  blaming:
    value: -15
    label: conflicts
    leads: { thought: Even my therapist thinks I'm, intention: Protect myself by, nonverbal: Looks away and }
  cheating:
    value: -4
    label: conflicts
    leads: { thought: What a strange thing to say. I don't, intention: Keep my, nonverbal: Stares }
