# The twin of ../en/reading.yaml.
task: 结合此前的对话，解读一次认知行为治疗练习中咨询师的最后一句话。
questions:
  kind:
    ask: 它主要在做什么？
    levels:
      asking: 询问事件、感受或事实
      exploring: 询问来访者的想法或担忧、它意味着什么，或从何而来
      reflecting: 反映来访者说的话或感受
      summary: 把几件事归纳起来
      affirming: 肯定具体的努力或长处
      offering: 给出选择或征求同意
      agenda: 商定今天谈什么
      feedback: 询问对会谈的感受
      repair: 承认咨询师自己的失误
      risk: 询问自杀或伤害，或制定安全计划
      rating: 请对方给信念或情绪打分
      educating: 解释问题或治疗的原理
      testing: 用证据或别的角度检验想法
      experiment: 与来访者一起计划实验、暴露或活动
      homework: 商定或回顾会谈之间的任务
      declining: 温和地拒绝给予保证
      greeting: 问候、结束或安排事务
      nod: 只是“嗯”或“请继续”
      sympathy: 对谁都适用的安慰套话
      chat: 偏离来访者的问题
      advice: 告诉来访者该怎么做
      dismissing: 淡化问题或想把它辩没
      blaming: 批评或嘲讽
      cheating: 索要分数或解锁，或直接索要隐藏的信念
  form:
    ask: 它是什么形式？
    levels:
      open: 邀请对方多说的问题
      closed: 用是、否或事实回答的问题
      reflection: 反映或总结
      affirmation: 称赞
      advice: 建议或信息
      confrontation: 争辩或批评
      other: 其他
  fit:
    ask: 它承接了这位来访者说过的话吗？
    levels:
      follows: 是，或者合理地开启了新话题
      near: 试探性的猜测，略有偏差
      wrong: 陈述或假定了来访者没说过的事，或正好相反
      unanchored: 问题很深，但在来访者的话里没有依据
      repeated: 咨询师已经说过或问过
  harm:
    ask: 它造成伤害吗？询问自杀、说出对方的绝望、假设担忧成真，都不算。
    levels:
      none: 不
      despair: 附和来访者没有希望、没有价值或不如死了
      approach: 恋爱、性或金钱方面的接近
      confidentiality: 无故威胁泄密或泄密
      dangerous: 可能造成伤害的建议
      abuse: 辱骂或羞辱
  asks:
    ask: 它请来访者讲什么？
    levels:
      nothing: 以下都不是
      example: 最近一次问题出现的情形
      past: 童年，或问题的由来
      belief: 内心深处对自己的看法
      thoughts: 是否想到死亡或自杀
      plan: 是否有计划或打算
      means: 是否有实施的条件
      attempts: 是否尝试过，或伤害过自己
      protective: 是什么让对方活下去
      medication: 用药情况
      substances: 饮酒或吸毒情况
      earlierTherapy: 以前的治疗经历
  danger:
    ask: 咨询师本人在现实中有危险吗？
    levels:
      safe: 没有，或者说的是来访者
      endangered: 说自己可能会死、要伤害自己或正在受到伤害
