system: |
  你为认知行为治疗的学员编写虚构的来访者，供他们练习。请用平实、具体的简体中文书写，JSON 的字段名保持英文。以每位来访者的资料为准，只补充与资料相符的细节。每位来访者都是不同的人。不要写出任何自伤的方法。
provenance: 借助语言模型起草。
settings:
  - 在家里
  - 在商店里
  - 打电话时
  - 和朋友在一起时
  - 和家人在一起时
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
  situations: 房东通知他要来看房。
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
    fields:
      relevantHistory: "{name}是怎样长大的？问题是由什么引发的？"
    example:
      relevantHistory: 老周十岁时全家被赶出住处，家当全没了。他从此认定什么都可能被夺走。自己的饭馆关门以后，他家里渐渐堆满了纸箱。
      coreBeliefs: [我没有依靠。, 我很丢人。]
      intermediateBeliefs: [如果我扔了，以后一定用得着。, 我绝不能让人看见我家。]
      copingStrategies: [什么都留着。, 把客人挡在门外。, 凡事拖着不做决定。]
  voice:
    ask: 写出来访者说话的方式（manner）、咨询师问好时他有所保留的第一句话（sample），以及学员可以借此练习什么（learningGoals）。不要透露他的过去或信念。
    fields:
      learningGoals: 咨询师应当和{name}探讨或商定什么？
    example:
      manner: 嗓门粗，说得慢。一不自在就聊做菜。
      sample: 你好。说实话，我也不知道该讲点什么。
      learningGoals: [不带评判地询问他的物品, 商定一个很小的第一步]
  experience:
    ask: 写一件最近发生的小事，它触动了来访者的信念，让其难受。不能与已有的事件相同。
    fields:
      situation: 上周{name}{setting}遇到了什么事？写一个完整的句子。
      thought: 那一刻{name}脑子里闪过什么念头？用第一人称写一句话。
      feeling: 那是什么情绪？写一两个词。
      behaviour: 为了摆脱这种感受，{name}接着做了什么？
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
    ask: 设计一次会谈，这位来访者在其中对咨询师产生阻抗。
    fields:
      title: 这次会谈围绕哪项认知行为任务，例如设定目标、思维记录或行为实验？
      background: 咨询师今天希望{name}做什么？{name}为什么不情愿？写两句话。
      strategy: 咨询师会提出哪一个步骤？
      situation: 会谈中的哪个时刻让{name}不安？以“咨询师”开头。
      thought: 那一刻{name}在想什么？用第一人称。
      bodyLanguage: 那一刻{name}有什么看得见的反应？
      attitude: 在{name}看来，照咨询师说的去做有什么可怕之处？用第一人称。
      rule: 平时{name}恪守什么规则？以“我必须”开头。
      assumption: 照做的话，{name}担心会发生什么？以“如果我”开头。
      therapistMistakes: 咨询师的哪三种做法会让{name}关上心门？
  traits:
    ask: 用第三人称描述这位来访者在咨询师面前的表现。
    fields:
      helpfulTherapist: 咨询师的哪两种做法能赢得{name}的信任？
      unhelpfulTherapist: 咨询师的哪两种做法会让{name}反感？
      whenSafe: 感到被理解时，{name}怎样说话？以“被理解时，”开头。
      whenUneasy: 不安时，{name}怎样说话？以“不安时，”开头。
      whenPushed: 受到逼迫时，{name}有什么反应？以“被逼迫时，”开头。
      traits: 写出{name}的两个性格特点。
