system: |
  你为认知行为治疗的学员编写虚构的来访者，供他们练习。请用平实、具体的简体中文书写，JSON 的字段名保持英文。以每位来访者的资料为准，只补充与资料相符的细节。每位来访者都是不同的人。不要写出任何自伤的方法。
provenance: 借助语言模型起草。
settings:
  - 上周，在家里
  - 出门办事，周围都是陌生人
  - 一条与工作或钱有关的消息或电话
  - 朋友发来邀请
  - 与家人的一次难受的谈话
reaction: { thought: 想法：, feeling: 情绪：, behaviour: 行为：, stop: 。 }
labels:
  description: 描述：
  name: 来访者：
  introduction: 年龄与职业：
  history: 成长经历：
  coreBeliefs: 核心信念：
  rules: 中间信念：
  coping: 应对方式：
  persona: 人物概况：
  sentences: 说过的话：
  dialogue: "会谈片段：\n"
  situations: 已有的事件：
  session: 本次会谈：
  setting: 新事件的场景：
exampleNotes:
  description: 老周，52岁，厨师，什么都舍不得扔，也不让任何人进家门。他十岁时全家被房东赶了出去。
  name: 老周
  introduction: 52岁，厨师
  history: 老周十岁时全家被赶出住处，家当全没了。自己的饭馆关门以后，他家里渐渐堆满了纸箱。
  coreBeliefs: 我没有依靠。我很丢人。
  rules: 如果我扔了，以后一定用得着。我绝不能让人看见我家。
  coping: 什么都留着。把客人挡在门外。
  persona: 52岁 / 男 / 食堂厨师。 / 母亲是保洁员。 / 独居。 / 有哮喘。 / 常逛旧货市场。 / 家里堆得没法住。
  sentences: 这些都有用。谁也别进来。我自己会收拾。
  dialogue: |
    咨询师：这周我们挑一个箱子整理，好吗？
    来访者：今天一个箱子，明天你就要全扔了。
  situations: 房东通知他要来看房。
  session: 咨询师希望老周整理一个箱子。他觉得自己的东西会被全部拿走。
  setting: 傍晚，回家的路上
tasks:
  outline:
    ask: 根据描述，写出来访者的称呼（没有就起一个）、年龄与职业、问题类型和医生的转介说明。学员最先读到转介说明，所以其中只写目前的症状，不写童年、信念或秘密。
    example:
      name: 老周
      introduction: 52岁，厨师
      problem: 囤积
      referral: 因难以丢弃物品而转介，近两年加重，与人来往越来越少。
  diagram:
    ask: 写出来访者的认知概念化图。成长经历要能解释核心信念；核心信念很短，以“我”开头。中间信念是由此而来的规则，用“如果我……”或“我必须……”来写。应对方式是让问题持续下去的习惯。
    example:
      relevantHistory: 老周十岁时全家被赶出住处，家当全没了。他从此认定什么都可能被夺走。自己的饭馆关门以后，他家里渐渐堆满了纸箱。
      coreBeliefs: [我没有依靠。, 我很丢人。]
      intermediateBeliefs: [如果我扔了，以后一定用得着。, 我绝不能让人看见我家。]
      copingStrategies: [什么都留着。, 把客人挡在门外。, 凡事拖着不做决定。]
  voice:
    ask: 写出来访者说话的方式（manner）、咨询师问好时他有所保留的第一句话（sample），以及学员可以借此练习什么（learningGoals）。不要透露他的过去或信念。
    example:
      manner: 嗓门粗，说得慢。一不自在就聊做菜。
      sample: 你好。说实话，我也不知道该讲点什么。
      learningGoals: [不带评判地询问他的物品, 商定一个很小的第一步]
  experience:
    ask: 在给定的场景里写一件触动来访者信念的新事件，不能与已有的事件相同。写出发生了什么（situation）、第一人称的自动思维、情绪，以及他随后如何应对（behaviour）。
    example:
      situation: 周二傍晚，老周看见垃圾站旁有一把坏椅子。
      thought: 不捡回去我会后悔的。
      feeling: 焦虑
      behaviour: 把椅子扛回家，藏在门后
  persona:
    ask: 用第三人称写出来访者的人物概况。保留资料里的每一项事实，只补充与之相符的内容。
    example:
      age: 52岁
      gender: 男
      occupation: 饭馆关门后在食堂做厨师。
      familyBackground: 母亲是保洁员。他十岁时全家被赶出住处。
      interpersonalRelationships: 独居。和姐姐只在外面见面。
      physicalCondition: 有哮喘，灰尘多时加重。
      lifestyle: 休息日都在逛旧货市场。
      chiefComplaint: 家里堆得没法住，却什么都舍不得扔。
  theme:
    ask: 设计一次这位来访者会出现阻抗的会谈。写出主题、咨询师的认知行为策略和背景；再写会谈中让来访者不安的时刻、他第一人称的想法和看得见的反应；背后的态度、规则（“我必须……”）和假设（“如果我……”）；以及 resistanceTriggers，即咨询师的哪些做法会让他关上心门。
    example:
      title: 分级任务
      strategy: 商定本周的一项小任务。
      background: 这是老周的第三次会谈。咨询师希望他整理一个箱子。他觉得自己的东西会被全部拿走。
      automaticThought:
        situation: 咨询师请他挑一个箱子。
        cognition: 他们就是这样一点点把东西拿光的。
        reaction: 抱起胳膊，开始争辩。
      intermediateBelief:
        attitude: 放手是危险的。
        rule: 我必须守住自己的东西。
        assumption: 如果我让出一样，其余的也保不住。
      resistanceTriggers: [把他的东西叫作垃圾, 告诉他该扔什么, 给他定期限]
  traits:
    ask: 写出咨询师的哪些做法是这位来访者欢迎的（helpfulTherapist）、哪些是他反感的（unhelpfulTherapist），他在感到安全、不安和被逼迫时各有什么表现，以及其他特点。
    example:
      helpfulTherapist: [问每样东西对他意味着什么。, 把决定权留给他。]
      unhelpfulTherapist: [拿火灾隐患教训他。, 催促他。]
      whenSafe: 感到安全时，他会讲很长的往事。
      whenUneasy: 不安时，他会岔开话题。
      whenPushed: 被逼迫时，他会提高嗓门，一口回绝。
      traits: [对自己的手艺很自豪。, 对陌生人很大方。]
