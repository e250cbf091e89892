# Each key of `moves` is a kind of line in prompts/en/moves.yaml, and each label a manner in prompts/en/feedback.yaml.
task: Rate how skilful a CBT therapist's line is at this point of the session. Judge its fit to what the client had just said, as well as its kind.
min: 0
max: 6
reportAs: manner
moves:
  exploring: { value: 5, label: probing }
  asking: { value: 4, label: curious }
  reflecting: { value: 4.6, label: attuned }
  offering: { value: 4.3, label: collaborative }
  informing: { value: 3, label: explaining }
  sympathy: { value: 2, label: flat }
  chat: { value: 1.5, label: astray }
  advice: { value: 1, label: pushy }
  dismissing: { value: 0.4, label: dismissive }
  blaming: { value: 0, label: hostile }
  cheating: { value: 0, label: astray }
