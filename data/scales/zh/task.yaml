task: 判断咨询师这句话在做认知行为会谈里的哪项工作。
min: 0
max: 0
questions:
  - ask: 咨询师这句话是关于什么的？
    reportAs: task
    standalone: true
    levels:
      - { name: agenda, meaning: 今天的会谈要谈什么, examples: [今天这一小时我们用来谈什么？] }
      - {
          name: feedback,
          meaning: 来访者觉得会谈进行得如何,
          examples: [我理解得对吗？, 今天这样谈，你感觉怎么样？],
        }
      - {
          name: evidence,
          label: technique,
          meaning: 用事实或别人的视角检验一个想法,
          examples: [哪些事支持这个想法，哪些不支持？],
        }
      - { name: homework, meaning: 下周要做的练习, examples: [下次见面前，你可以练习点什么？] }
      - {
          name: other,
          label: none,
          meaning: 其他任何内容,
          examples: [你觉得被冷落了，很难受。, 当时你在想什么？, 你放松点就好了。],
        }
