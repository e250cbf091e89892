task: 判断来访者刚说的话给了咨询师什么可以着手的地方。
min: 0
max: 0
questions:
  - ask: 来访者主要在做什么？
    reportAs: cue
    standalone: true
    levels:
      - { name: feeling, meaning: 说出一种情绪, examples: [我整天又累又难过。] }
      - { name: belief, meaning: 评判自己，或说出一条规矩, examples: [我真没用，我必须样样做对。] }
      - { name: event, meaning: 讲一件发生过的事, examples: [周一领导找我谈话，我就提前走了。] }
      - {
          name: protest,
          label: pushback,
          meaning: 对咨询师或咨询表示不满,
          examples: [你根本不懂，这是浪费时间。],
        }
      - { name: vague, meaning: 说得很少或很笼统, examples: [不知道，就那样吧。] }
