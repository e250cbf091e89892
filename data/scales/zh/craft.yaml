# Each key of `moves` is a kind of line in prompts/zh/moves.yaml, and each label a manner in prompts/zh/feedback.yaml.
task: 评定认知行为咨询师这句话在此刻有多得当。既看它属于哪一类，也看它是否贴合来访者刚说的话。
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
