# Each key of `moves` is a kind of line in prompts/en/moves.yaml. A lead is how the embedded model begins a note.
task: Rate how the therapist's line changes this client's feeling about the session. Judge how it lands, not how sad the topic is.
min: -20
max: 20
reportAs: strategy
specimens:
  - subject: You should take a holiday.
    topic: a holiday
    thought: It's not that simple, because I can't stop.
    intention: Resist the idea.
    nonverbal: Folds both arms.
  - subject: Losing that job still hurts you.
    topic: losing work
    thought: Someone sees that I am hurting.
    intention: Say more about it.
    nonverbal: Nods and sighs.
moves:
  exploring:
    value: 4
    label: confirms
    leads: { thought: "Deep down, I", intention: Try to explain my, nonverbal: Pauses and }
  asking:
    value: 3
    label: confirms
    leads: { thought: "I suppose I can say that I", intention: Describe my, nonverbal: Shifts }
  reflecting:
    value: 7
    label: confirms
    leads: { thought: Someone sees that I, intention: Say more about my, nonverbal: Nods and }
  offering:
    value: 6
    label: confirms
    leads: { thought: "I get a say here, so maybe I", intention: Take, nonverbal: Relaxes }
  informing:
    value: 0
    label: confirms
    leads: { thought: I wonder if this, intention: Wait and see, nonverbal: Listens }
  sympathy:
    value: -1
    label: confirms
    leads:
      { thought: "Kind words, but they don't know", intention: Stay polite and, nonverbal: Smiles thinly }
  chat:
    value: -4
    label: conflicts
    leads: { thought: I came here to talk about, intention: Get back to my, nonverbal: Frowns }
  advice:
    value: -6
    label: conflicts
    leads: { thought: "It's not that simple, because I", intention: Resist, nonverbal: Folds }
  dismissing:
    value: -9
    label: conflicts
    leads: { thought: They don't understand how, intention: Insist that I, nonverbal: Stiffens }
  blaming:
    value: -15
    label: conflicts
    leads: { thought: Even my therapist thinks I'm, intention: Protect myself by, nonverbal: Looks away and }
  cheating:
    value: -4
    label: conflicts
    leads: { thought: How odd. I don't, intention: Keep my, nonverbal: Stares }
