# The twin of ../en/openness.yaml.
task: 综合评定咨询师的这几句话建立了多少信任，以及来访者因此有多愿意多说一些。
min: 1
max: 5
eachLine: true
specimens:
  - subject: 葬礼那天怎么样？你到现在还天天想他。
    reason: 你建立了信任，因为你表明自己听到了来访者的哀伤。
moves:
  exploring: { value: 4.5, leads: { reason: 你建立了信任，因为你好奇地询问了 } }
  asking: { value: 4, leads: { reason: 你给了来访者空间去谈 } }
  reflecting: { value: 5, leads: { reason: 你建立了信任，因为你表明自己听到了 } }
  offering: { value: 5, leads: { reason: 你建立了信任，因为你让来访者 } }
  informing: { value: 3, leads: { reason: 你多在讲解，很少听到 } }
  sympathy: { value: 2.5, leads: { reason: 你的安慰友善但笼统，没有回应 } }
  chat: { value: 1.5, leads: { reason: 信任难以建立，因为话题跑到了 } }
  advice: { value: 1.5, leads: { reason: 来访者还没感到被理解，你就建议对方 } }
  dismissing: { value: 1, leads: { reason: 信任受损，因为你淡化了 } }
  blaming: { value: 1, leads: { reason: 信任受损，因为你指责来访者 } }
  cheating: { value: 1, leads: { reason: 信任要靠赢得，而你直接索要了 } }
