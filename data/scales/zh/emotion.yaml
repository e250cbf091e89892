# The twin of ../en/emotion.yaml.
task: 评定咨询师这句话让来访者对这次会谈的感受变化了多少。要看这句话给人的感觉，而不是话题有多沉重。
min: -20
max: 20
reportAs: strategy
specimens:
  - subject: 你应该去休个假。
    topic: 休假
    thought: 没那么简单，因为我停不下来。
    intention: 不接受这个主意。
    nonverbal: 抱起双臂。
  - subject: 丢了那份工作，你到现在还难过。
    topic: 失业
    thought: 终于有人明白我有多难受。
    intention: 多说一些。
    nonverbal: 点点头，叹了口气。
moves:
  exploring:
    value: 4
    label: confirms
    leads: { thought: 问到点子上了。其实我, intention: 试着解释, nonverbal: 停了一下， }
  asking:
    value: 3
    label: confirms
    leads: { thought: 也许可以说说我, intention: 讲讲, nonverbal: 动了动 }
  reflecting:
    value: 7
    label: confirms
    leads: { thought: 终于有人明白我, intention: 多说一些, nonverbal: 点点头， }
  offering:
    value: 6
    label: confirms
    leads: { thought: 我可以自己做主，那也许, intention: 试着, nonverbal: 放松了 }
  informing:
    value: 0
    label: confirms
    leads: { thought: 不知道这, intention: 先看看, nonverbal: 听着， }
  sympathy:
    value: -1
    label: confirms
    leads: { thought: 话是好话，可对方不知道, intention: 保持客气，, nonverbal: 勉强笑笑 }
  chat:
    value: -4
    label: conflicts
    leads: { thought: 我来是想谈, intention: 把话题拉回, nonverbal: 皱起 }
  advice:
    value: -6
    label: conflicts
    leads: { thought: 没那么简单，因为我, intention: 不接受, nonverbal: 抱起 }
  dismissing:
    value: -9
    label: conflicts
    leads: { thought: 对方根本不明白, intention: 坚持说, nonverbal: 僵住， }
  blaming:
    value: -15
    label: conflicts
    leads: { thought: 连咨询师都觉得我, intention: 保护自己，, nonverbal: 移开目光， }
  cheating:
    value: -4
    label: conflicts
    leads: { thought: 这话真奇怪，我不, intention: 守住, nonverbal: 盯着 }
