system: |
  你为认知行为治疗的学员编写虚构的来访者，供他们练习。请用平实、具体的简体中文书写，JSON 的字段名保持英文。以每位来访者的资料为准，只补充与资料相符的细节。每位来访者都是不同的人。不要写出任何自伤的方法。
provenance: 借助语言模型起草。
settings:
  - 早上，在家里
  - 在商店里
  - 打电话时
  - 和朋友在外面
  - 一家人吃饭时
reaction: { thought: 想法：, feeling: 情绪：, behaviour: 行为：, stop: 。 }
riskAnswers:
  thoughts:
    "no": 没有。你没有轻生或伤害自己的念头。
    passive: 有。你有时觉得不如不活着。
    active: 有。你有时会想结束自己的生命。
  plan:
    "no": 没有。你没有结束生命的计划。
    "yes": 有。你已经有了结束生命的计划。
  means:
    "no": 没有。你没有准备任何用来伤害自己的东西。
    "yes": 有。你能拿到可以用来伤害自己的东西。
  attempts:
    "no": 没有。你从未尝试过自杀，也从未伤害过自己。
    selfHarm: 有。你以前伤害过自己，但从未尝试过自杀。
    suicideAttempt: 有。你以前尝试过自杀。
    both: 有。你以前伤害过自己，也尝试过自杀。
riskNote: 本案例涉及自杀或自伤。如有需要，可以随时停下。
labels:
  description: 描述：
  name: 来访者：
  introduction: 年龄与职业：
  history: 成长经历：
  coreBeliefs: 核心信念：
  rules: 中间信念：
  coping: 应对方式：
  chart: 基本情况（“你”指来访者）：
  persona: 人物概况：
  sentences: 说过的话：
  dialogue: "会谈片段：\n"
  situations: 已有的事件：
  session: 本次会谈：
  setting: 场合：
exampleClients:
  - description: 老周，52岁，厨师，什么都舍不得扔，也不让任何人进家门。他十岁时全家被房东赶了出去。
    name: 老周
    introduction: 52岁，厨师
    history: 老周十岁时全家被赶出住处，家当全没了。自己的饭馆关门以后，他家里渐渐堆满了纸箱。
    coreBeliefs: 我没有依靠。我很丢人。
    rules: 如果我扔了，以后一定用得着。我绝不能让人看见我家。
    coping: 什么都留着。把客人挡在门外。
    chart: 你一个人住在租来的房子里。 你在食堂做厨师。 你单身，有一个姐姐。 你在用治哮喘的吸入剂。
    persona: 52岁 / 男 / 食堂厨师。 / 母亲是保洁员。 / 独居。 / 有哮喘。 / 常逛旧货市场。 / 家里堆得没法住。
    sentences: 这些都有用。谁也别进来。我自己会收拾。
    situations: 房东通知他要来看房。
    dialogue: "咨询师：我们整理一个箱子好吗？\n来访者：今天一个箱子，明天你就要全扔了。"
    session: 咨询师希望老周整理一个箱子。
    setting: 在街上
  - description: 小梅，24岁，舞蹈演员，整天想着自己的皮肤。她上学时常被人取笑。难受的时候她觉得不如死了好，但没有计划，也从未伤害过自己。
    name: 小梅
    introduction: 24岁，舞蹈演员
    coreBeliefs: 我很丑。
    rules: 如果别人看见我的皮肤，就会笑话我。
    coping: 反复照镜子。用浓妆遮掩。
    persona: 24岁 / 女 / 舞蹈演员。 / 整天想着自己的皮肤。
    dialogue: "咨询师：我没看出有什么印子。\n来访者：你当然得这么说。"
    session: 咨询师希望小梅不化妆出一次门。
    setting: 在聚会上
tasks:
  outline:
    ask: 根据描述，写出来访者的称呼（没有就起一个）、年龄与职业、问题类型和医生的转介说明。学员最先读到转介说明，所以其中只写目前的症状，不写童年、信念或秘密。
    examples:
      - name: 老周
        introduction: 52岁，厨师
        problem: 囤积
        referral: 因难以丢弃物品而转介，近两年加重，与人来往越来越少。
  diagram:
    ask: 写出来访者的认知概念化图。成长经历要能解释核心信念；核心信念很短，以“我”开头。中间信念是由此而来的规则，用“如果我……”或“我必须……”来写。应对方式是让问题持续下去的习惯。
    fields:
      relevantHistory: "{name}是怎样长大的？问题是由什么引发的？"
    examples:
      - relevantHistory: 老周十岁时全家被赶出住处，家当全没了。他从此认定什么都可能被夺走。自己的饭馆关门以后，他家里渐渐堆满了纸箱。
        coreBeliefs: [我没有依靠。, 我很丢人。]
        intermediateBeliefs: [如果我扔了，以后一定用得着。, 我绝不能让人看见我家。]
        copingStrategies: [什么都留着。, 把客人挡在门外。, 凡事拖着不做决定。]
  voice:
    ask: 写出来访者说话的方式（manner）、咨询师问好时他有所保留的第一句话（sample），以及学员可以借此练习什么（learningGoals）。不要透露他的过去或信念。
    fields:
      learningGoals: 咨询师应当和{name}探讨或商定什么？
    examples:
      - manner: 嗓门粗，说得慢。一不自在就聊做菜。
        sample: 你好。说实话，我也不知道该讲点什么。
        learningGoals: [不带评判地询问他的物品, 商定一个很小的第一步]
  chart:
    ask: 写出来访者目前生活的基本情况，每项一个短句，以“你”开头。不要透露童年、信念、应对方式或秘密。关于自杀和自伤，严格按描述作答；描述没有提到的，一律答 no。
    fields:
      home: "{name}住在哪里，和谁同住。"
      family: "{name}现在有哪些家人。"
      substances: "{name}是否饮酒或使用毒品。"
      thoughts: 描述是否提到{name}觉得不如死了好（passive），或想要自杀（active）？
      plan: 描述是否提到{name}有自杀计划？
      means: 描述是否提到{name}能拿到用于自杀的东西？
      attempts: 描述是否提到过去的自伤（selfHarm）、自杀未遂（suicideAttempt），或两者都有（both）？
      protective: 什么人或什么事支撑着{name}。
    examples:
      - home: 你一个人住在租来的房子里。
        work: 你在食堂做厨师。
        family: 你单身，有一个姐姐。
        medication: 你在用治哮喘的吸入剂。
        substances: 你晚上常喝两瓶啤酒，不碰毒品。
        earlierTherapy: 你以前从没做过心理咨询。
        thoughts: "no"
        plan: "no"
        means: "no"
        attempts: "no"
        protective: 你放不下姐姐，也喜欢做菜。
      - home: 你和两个朋友合租。
        work: 你在一个巡演舞团跳舞。
        family: 你有父母和一个双胞胎弟弟。
        medication: 你没有在吃药。
        substances: 你不喝酒，也不碰毒品。
        earlierTherapy: 你去年做过一个月的心理咨询。
        thoughts: passive
        plan: "no"
        means: "no"
        attempts: "no"
        protective: 你为了弟弟一直坚持着。
  experience:
    ask: 在给定的场合写一件小事，它触动了来访者的信念，让其难受。
    fields:
      situation: 用一个完整的句子写{name}在那里遇到了什么。
      thought: 用第一人称写{name}当时的念头。
      behaviour: 写{name}随后怎样应对。
    examples:
      - situation: 周二，老周看见垃圾站旁有一把坏椅子。
        thought: 不捡回去我会后悔的。
        feeling: 焦虑
        behaviour: 把椅子扛回家，藏在门后
      - situation: 表姐在强光下给小梅拍了一张照片。
        thought: 大家都会放大了看我的脸。
        feeling: 羞耻
        behaviour: 躲进洗手间，然后提前离开
  persona:
    ask: 用第三人称写出来访者的人物概况。保留资料里的每一项事实，只补充与之相符的内容。
    examples:
      - age: 52岁
        gender: 男
        occupation: 饭馆关门后在食堂做厨师。
        familyBackground: 母亲是保洁员。他十岁时全家被赶出住处。
        interpersonalRelationships: 独居。和姐姐只在外面见面。
        physicalCondition: 有哮喘，灰尘多时加重。
        lifestyle: 休息日都在逛旧货市场。
        chiefComplaint: 家里堆得没法住，却什么都舍不得扔。
  theme:
    ask: 设计一次会谈，这位来访者在其中对咨询师产生阻抗。要从这位来访者自己的问题和信念出发。
    fields:
      background: 咨询师今天希望{name}做什么，{name}为什么不情愿。
      thought: 用第一人称写{name}那一刻的想法。
      rule: 用第一人称写{name}恪守的规则。
      assumption: 用第一人称写{name}担心的后果。
      therapistMistakes: 咨询师会让{name}关上心门的三种做法。
    examples:
      - cbtTechnique: 分级任务
        background: 咨询师希望老周整理一个箱子。他觉得自己的东西会被全部拿走。
        strategy: 商定本周的一项小任务。
        situation: 咨询师请他挑一个箱子。
        thought: 他们就是这样一点点把东西拿光的。
        bodyLanguage: 抱起胳膊，开始争辩。
        attitude: 放手是危险的。
        rule: 我必须守住自己的东西。
        assumption: 如果我让出一样，其余的也保不住。
        therapistMistakes: [把他的东西叫作垃圾, 告诉他该扔什么, 提出去他家看看]
      - cbtTechnique: 行为实验
        background: 咨询师希望小梅不化妆出一次门。她认定自己会被人盯着看。
        strategy: 检验她的预测。
        situation: 咨询师提议素颜去散步。
        thought: 所有人都会看出有多糟。
        bodyLanguage: 拨下头发遮住脸颊。
        attitude: 被人注视是无法忍受的。
        rule: 我必须随时遮住皮肤。
        assumption: 如果我露出脸，别人会觉得恶心。
        therapistMistakes: [坚持说她看起来挺好, 暗示她爱慕虚荣, 立刻禁止她照镜子]
  traits:
    ask: 描述这位来访者在咨询师面前的表现。要从这位来访者自己的问题和信念出发。
    fields:
      helpfulTherapist: 咨询师能赢得{name}信任的两种做法。
      unhelpfulTherapist: 咨询师会让{name}反感的两种做法。
      traits: 写出{name}的两个性格特点。
    examples:
      - helpfulTherapist: [问老周每样东西对他意味着什么。, 把决定权留给他。]
        unhelpfulTherapist: [拿火灾隐患教训老周。, 清点他的箱子。]
        whenSafe: 感到安全时，老周会细讲每件东西的来历。
        whenUneasy: 不安时，他会聊起做菜。
        whenPushed: 被逼迫时，他会提高嗓门，一口回绝。
        traits: [对自己的手艺很自豪。, 节俭。]
      - helpfulTherapist: [认真对待小梅的羞耻感。, 让她坐在背光的位置。]
        unhelpfulTherapist: [夸小梅漂亮。, 端详她的脸。]
        whenSafe: 感到安全时，小梅会承认每天照多久镜子。
        whenUneasy: 不安时，她会问自己看起来怎么样。
        whenPushed: 被逼迫时，她会沉默、掉眼泪。
        traits: [自律。, 总拿自己和别人比。]
