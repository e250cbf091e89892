task: 判断咨询师的这句话在问来访者什么。
min: 0
max: 0
questions:
  - ask: 咨询师的这句话在问什么？
    reportAs: topic
    standalone: true
    levels:
      - name: 近况
        label: present
        meaning: 想法、感受或一般的生活，或者没有提问
        examples:
          - 这一周过得怎么样？
          - 那一刻你脑子里闪过了什么？
          - 你觉得被冷落了，心里很难受。
      - name: 例子
        label: example
        meaning: 请来访者讲一个最近出现困扰的具体时刻
        examples:
          - 能讲讲最近一次是怎么发生的吗？
          - 还有别的时候也是这样吗？
      - name: 过去
        label: past
        meaning: 来访者的童年、父母，或者问题的由来
        examples:
          - 你小时候家里是什么样的？
          - 这种做法是从哪里学来的？
      - name: 信念
        label: belief
        meaning: 来访者内心深处怎样看待自己
        examples:
          - 如果真是这样，那说明你是怎样的人？
          - 在心底里，你怎么看自己？
