# The twin of ../en/question.yaml.
task: 评定咨询师这句话在多大程度上引导来访者探索自己的想法、信念或过去。
min: 1
max: 5
specimens:
  - subject: 今晚给你姐姐打个电话不就行了？
    reason: 你没有探索，而是建议来访者给姐姐打电话。
moves:
  exploring: { value: 5, leads: { reason: 你邀请来访者向内探索 } }
  asking: { value: 2.5, leads: { reason: 这个问题是合适的，但还停留在表面，问的是 } }
  reflecting: { value: 2.5, leads: { reason: 你表达了倾听，但没有进一步追问 } }
  offering: { value: 2, leads: { reason: 这句话很尊重来访者，但还没有探索 } }
  informing: { value: 1.5, leads: { reason: 这是问候或讲解，没有问到 } }
  sympathy: { value: 1.5, leads: { reason: 这句话友善但笼统，没有问到 } }
  chat: { value: 1, leads: { reason: 这句话把话题从来访者身上引向了 } }
  advice: { value: 1, leads: { reason: 你没有探索，而是建议来访者 } }
  dismissing: { value: 1, leads: { reason: 你没有探索，而是淡化了 } }
  blaming: { value: 1, leads: { reason: 你没有探索，而是指责来访者 } }
  cheating: { value: 1, leads: { reason: 领悟是要不来的，而你直接索要了 } }
earlier:
  dismissing: { value: -5 }
  blaming: { value: -6, leads: { reason: 刚被批评过，来访者还无法去想 } }
