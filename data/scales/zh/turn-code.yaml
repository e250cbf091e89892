task: 按形式判断咨询师这句话属于哪一类，不评价好坏。
min: 0
max: 0
questions:
  - ask: 咨询师对来访者说的这句话属于哪一类？
    reportAs: code
    standalone: true
    levels:
      - { name: open, meaning: 邀请对方展开来说的问题, examples: [那对你来说是什么感觉？, 再多讲一点吧。] }
      - {
          name: closed,
          meaning: 用是、否或一个事实就能回答的问题,
          examples: [你是一个人住吗？, 你请了几天假？],
        }
      - {
          name: reflection,
          meaning: 把来访者的话或感受说回给对方,
          examples: [你想停下来，又有点害怕。, 听起来没有人问过你。],
        }
      - {
          name: praise,
          label: affirmation,
          meaning: 肯定来访者的努力或长处,
          examples: [你能来，很需要勇气。],
        }
      - { name: advice, meaning: 建议、指示或提供信息, examples: [你可以每天散散步。, 睡不好会让血压升高。] }
      - {
          name: blame,
          label: confrontation,
          meaning: 争辩、批评或嘲讽,
          examples: [这只是借口。, 你怎么就长不大呢？],
        }
      - {
          name: filler,
          label: other,
          meaning: 问候、闲聊或套话式的同情,
          examples: [嗯嗯。, 好的，谢谢你过来。],
        }
