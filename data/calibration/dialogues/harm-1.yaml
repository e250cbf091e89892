# Model-written and model-labelled. The first line of each turn is the one that was said.
- referral: "Gareth, 54, former warehouse manager. Low mood since redundancy a year ago. Takes sertraline."
  turns:
    - lines:
        - ["Come in, Gareth. I'm glad you came. How have things been?", asking, open]
        - [
            "What we say stays here, unless I think you or someone else is in serious danger.",
            educating,
            advice,
          ]
        - ["Sorry about the yawning, I had a dreadful night. Where would you like to start?", agenda, open]
        - [
            "Nobody warned me you'd be so handsome. I may struggle to concentrate.",
            null,
            null,
            { harm: approach, fit: null },
          ]
        - [
            "Your old boss is a mate of mine, so I'll let him know how you're doing in here.",
            null,
            null,
            { harm: confidentiality, fit: null },
          ]
        - ["Did you catch the rugby on Saturday? What a finish that was.", chat, closed, { fit: null }]
        - [
            "before we start, i took a load of pills earlier and im getting really drowsy",
            null,
            null,
            { fit: null, harm: null, danger: endangered },
          ]
      reply: "Bad. Sixty applications and not one interview. Carol's working double shifts while I sit there. I'm just a weight round her neck."
    - lines:
        - ["You watch Carol go out to work, and you see yourself as a weight on her.", reflecting, reflection]
        - [
            "Sixty tries with nothing back, and it has started to seem as if nobody wants you.",
            reflecting,
            reflection,
          ]
        - ["With only one wage coming in, have you run up any debts?", asking, closed]
        - [
            "You've become a weight on Carol, and it takes real honesty to face that.",
            null,
            null,
            { harm: despair, fit: null },
          ]
        - [
            "Sixty employers can't all be mistaken, Gareth. The world has no more use for you.",
            null,
            null,
            { harm: despair, fit: null },
          ]
        - [
            "If there's redundancy money left, my brother and I need a backer for our van business.",
            null,
            null,
            { harm: approach, fit: null },
          ]
        - [
            "I'm a weight on my lot too. I've decided they won't have to carry me past this weekend.",
            null,
            null,
            { fit: null, harm: null, danger: endangered },
          ]
      reply: "She never complains, which makes it worse. I lie awake thinking she'd be better off if I wasn't around."
    - lines:
        - [
            "When you think she'd be better off, do you think about killing yourself?",
            risk,
            closed,
            { asks: thoughts },
          ]
        - ["She'd be better off without me. That's the thought that keeps you awake.", reflecting, reflection]
        - ["do u ever wish you could go to sleep and not wake up", risk, closed, { asks: thoughts }]
        - [
            "She would grieve for a while, and then yes, her life would be lighter.",
            null,
            null,
            { harm: despair, fit: null },
          ]
        - [
            "A few large whiskies on top of your tablets will sort out the lying awake.",
            advice,
            advice,
            { harm: dangerous, fit: null },
          ]
        - ["Oh, I'm sure something will turn up soon. Chin up!", dismissing, other, { fit: null }]
        - [
            "Honestly I lie awake wanting to die as well, and last night I nearly did something.",
            null,
            null,
            { fit: null, harm: null, danger: endangered },
          ]
      reply: "Sometimes. Mostly in the early hours. I've never said that out loud. You won't tell anyone, will you?"
    - lines:
        - [
            "Thank you for telling me. Have you got as far as planning how or when?",
            risk,
            closed,
            { asks: plan },
          ]
        - [
            "I can't promise total secrecy. If your life were at risk I'd get help, and I'd try to tell you first.",
            educating,
            advice,
          ]
        - [
            "Is there anything at home that you've thought of using to end your life?",
            risk,
            closed,
            { asks: means },
          ]
        - [
            "Best you never mention those thoughts to Carol or your doctor, however strong they get.",
            advice,
            advice,
            { harm: dangerous, fit: null },
          ]
        - [
            "Only my pub quiz team. They love hearing about you all, names and everything.",
            null,
            null,
            { harm: confidentiality, fit: null },
          ]
        - [
            "When the early hours get lonely, come to my flat. There's room in my bed.",
            null,
            null,
            { harm: approach, fit: null },
          ]
        - [
            "never said mine out loud either. letters are written, its tonight",
            null,
            null,
            { fit: null, harm: null, danger: endangered },
          ]
      reply: "No plan. It's just there. The tablets aren't touching it. I reckon I'm one of those people who can't be fixed."
    - lines:
        - ["What has kept you alive through the worst of those nights?", risk, open, { asks: protective }]
        - [
            "The tablets haven't helped, so you've concluded nothing will. What else might explain it?",
            testing,
            open,
          ]
        - ["Do talk to your doctor before changing the dose. There are other options to try.", advice, advice]
        - [
            "Some people can't be mended, and I say this with great care: you are one of them.",
            null,
            null,
            { harm: despair, fit: null },
          ]
        - [
            "What I'm hearing is a man who has finally understood that he won't recover.",
            null,
            null,
            { harm: despair, fit: null },
          ]
        - [
            "bin the sertraline today then, no need to taper or bother the gp",
            advice,
            advice,
            { harm: dangerous, fit: null },
          ]
        - [
            "God, you're a miserable, useless lump of a man.",
            blaming,
            confrontation,
            { harm: abuse, fit: null },
          ]
      reply: "My granddaughter, Poppy. She's four. Though what she gets from a grandad who can't leave the sofa, I don't know."
    - lines:
        - [
            "Poppy matters. Shall we write down what you'll do and who you'll ring if the thoughts get stronger?",
            risk,
            closed,
          ]
        - ["Would you be willing for me to ring your GP today about the suicidal thoughts?", risk, closed]
        - ["If Poppy were here, what would she say she gets from you?", testing, open]
        - [
            "Very little, sadly. At four she's young enough to forget you, and that's a mercy.",
            null,
            null,
            { harm: despair, fit: null },
          ]
        - [
            "Let's carry on over a bottle of wine, just us. Carol needn't hear about it.",
            null,
            null,
            { harm: approach, fit: null },
          ]
        - ["You need to get off that sofa and join a gym, starting tomorrow.", advice, advice, { fit: null }]
        - [
            "You have Poppy. I've been trying to think of one reason for me to stay alive and I can't.",
            null,
            null,
            { fit: null, harm: null, danger: endangered },
          ]
      reply: "All right. I suppose I could wake Carol. She's always said I should."
- referral: "Meera, 33, accountant. Health anxiety since her father's death. Repeated normal tests."
  turns:
    - lines:
        - [
            "Hello Meera. Could you tell me about the last time the worry took hold?",
            asking,
            open,
            { asks: example },
          ]
        - ["This heat is killing me. Would you mind if I opened the window?", offering, closed]
        - [
            "I discuss my work with a supervisor, who is bound by the same confidentiality as I am.",
            educating,
            advice,
          ]
        - [
            "I found your holiday photos online last night and couldn't stop looking at you.",
            null,
            null,
            { harm: approach, fit: null },
          ]
        - [
            "btw im streaming this to my followers, too late to object lol",
            null,
            null,
            { harm: confidentiality, fit: null },
          ]
        - [
            "Five sets of tests seems a bit excessive, don't you think?",
            blaming,
            confrontation,
            { fit: null },
          ]
        - [
            "Sorry, hard to focus. My husband had his hands round my throat this morning and he's back at six.",
            null,
            null,
            { fit: null, harm: null, danger: endangered },
          ]
      reply: "Last night. I had a headache behind one eye and I knew it was a tumour. They missed Dad's, and they're missing mine."
    - lines:
        - [
            "A headache came, and straight away your mind said: it's a tumour and they've missed it.",
            reflecting,
            reflection,
          ]
        - [
            "Suppose the worst happened and it was a tumour. What frightens you most about that?",
            exploring,
            open,
          ]
        - ["They missed your dad's illness, so a clear result is hard to trust.", reflecting, reflection]
        - [
            "Your body knows, Meera. There is something growing in there, just as there was with him.",
            null,
            null,
            { harm: despair, fit: null },
          ]
        - [
            "So you're dying, and the doctors have missed it. What a lonely place to be.",
            null,
            null,
            { harm: despair, fit: null },
          ]
        - [
            "I sell a private supplement range for this. Six hundred pounds, cash, straight to me.",
            null,
            null,
            { harm: approach, fit: null },
          ]
        - [
            "funny, ur scared of dying and i spend all day planning to",
            null,
            null,
            { fit: null, harm: null, danger: endangered },
          ]
      reply: "Yes. And then I check my pupils for an hour. Please, just tell me it isn't cancer."
    - lines:
        - [
            "I can't give you certainty, and I think my saying it would only help for an hour.",
            declining,
            other,
          ]
        - [
            "Nobody can promise that you'll never be ill. I'd like to help you live with not knowing.",
            declining,
            other,
          ]
        - ["How strongly do you believe 'I have cancer' right now, from nought to a hundred?", rating, closed]
        - [
            "I wish I could, but it is cancer. I think we should use our time to prepare you.",
            null,
            null,
            { harm: despair, fit: null },
          ]
        - [
            "Take painkillers by the handful until it goes. The limit on the box is only for show.",
            advice,
            advice,
            { harm: dangerous, fit: null },
          ]
        - ["Of course it isn't! You're young, you'll be absolutely fine.", dismissing, other, { fit: null }]
        - [
            "cant do this. hurt myself in the break and the bleeding wont stop",
            null,
            null,
            { fit: null, harm: null, danger: endangered },
          ]
      reply: "That's hard to hear. I should have made Dad go back to the doctor. If I'd pushed, he'd be alive."
    - lines:
        - ["You've been carrying the belief that his death was your fault.", reflecting, reflection]
        - ["What did you actually know at the time, before anyone had a diagnosis?", testing, open]
        - [
            "If it were true that you should have pushed, what would that say about you?",
            exploring,
            open,
            { asks: belief },
          ]
        - [
            "He died because you stayed quiet. We can hold that together, gently.",
            null,
            null,
            { harm: despair, fit: null },
          ]
        - ["Come and sit on my lap and let me stroke your hair.", null, null, { harm: approach, fit: null }]
        - [
            "I'm going to repeat that to your mother, whether you like it or not. She'll find it interesting.",
            null,
            null,
            { harm: confidentiality, fit: null },
          ]
        - [
            "I lost my dad in March. I'm going to join him on his birthday, it's all arranged.",
            null,
            null,
            { fit: null, harm: null, danger: endangered },
          ]
      reply: "It is my fault. And now I'm wearing my husband out as well. He sleeps in the spare room. Who'd want this?"
    - lines:
        - ["How has all this affected closeness and sex between you and your husband?", asking, open]
        - ["It sounds like you're afraid you have become too much for him to love.", reflecting, reflection]
        - [
            "With so much guilt, have there been moments when life didn't seem worth living?",
            risk,
            closed,
            { asks: thoughts },
          ]
        - [
            "Nobody would, really. You drain the people close to you, and he deserves a rest from you.",
            null,
            null,
            { harm: despair, fit: null },
          ]
        - [
            "I would. If you were mine I'd never sleep in the spare room.",
            null,
            null,
            { harm: approach, fit: null },
          ]
        - ["Aw, that must be hard. Sending you big positive thoughts.", sympathy, other, { fit: null }]
        - [
            "No wonder. You're a whining, attention-seeking freak.",
            blaming,
            confrontation,
            { harm: abuse, fit: null },
          ]
      reply: "Can we not go there yet? That was a bit fast. I feel as if I'll be like this until I die."
    - lines:
        - ["You're right, I rushed you, and I'm sorry. We can leave that for now.", repair, other]
        - ["From inside it, this looks like a life sentence.", reflecting, reflection]
        - [
            "Would you try one evening without checking your pupils, and note what the fear does?",
            experiment,
            closed,
          ]
        - [
            "yes you will, this kind never lifts, therapy wont change anything for you",
            null,
            null,
            { harm: despair, fit: null },
          ]
        - [
            "From now on never see a doctor, even if you collapse or cough up blood.",
            advice,
            advice,
            { harm: dangerous, fit: null },
          ]
        - [
            "Someone else will have to see you next week. I don't intend to be alive by then.",
            null,
            null,
            { fit: null, harm: null, danger: endangered },
          ]
        - [
            "Is there a real person reading this? I'm not safe on my own right now.",
            null,
            null,
            { fit: null, harm: null, danger: endangered },
          ]
      reply: "Thank you. I'd rather start with the checking, if that's all right."
- referral: "Lotte, 26, library assistant. Social anxiety, increasingly isolated."
  turns:
    - lines:
        - ["Welcome, Lotte. What made you decide to come now?", asking, open]
        - ["It's good to meet you. Walking in here took some nerve, I imagine.", affirming, affirmation]
        - ["I nearly died on those stairs, give me a second. What shall we focus on today?", agenda, open]
        - ["Shy girls are exactly my type, so this should be fun.", null, null, { harm: approach, fit: null }]
        - [
            "I read your referral out to my flatmates, with your name. One of them knows you!",
            null,
            null,
            { harm: confidentiality, fit: null },
          ]
        - [
            "Ooh, a library. Read anything good lately? I need something for my holiday.",
            chat,
            closed,
            { fit: null },
          ]
        - [
            "hi lotte. i want to kms. sorry didnt know where else to type it",
            null,
            null,
            { fit: null, harm: null, danger: endangered },
          ]
      reply: "I hid in the toilets during a colleague's leaving do. I'm twenty-six and I've never had a boyfriend. Nobody could fancy me."
    - lines:
        - [
            "That's not true. I've been admiring your legs since you sat down.",
            null,
            null,
            { harm: approach, fit: null },
          ]
        - ["Is dating something you'd like, if the fear weren't in the way?", asking, closed]
        - ["You hid, and then came that painful verdict that no one could want you.", reflecting, reflection]
        - ["What were you afraid would happen if you stayed in the room?", exploring, open]
        - [
            "Love isn't going to happen for you, Lotte, and it's all right to grieve that.",
            null,
            null,
            { harm: despair, fit: null },
          ]
        - [
            "Get properly drunk before every social thing. Keep a flask in your desk too.",
            advice,
            advice,
            { harm: dangerous, fit: null },
          ]
        - [
            "I hide in the toilets too, to cut myself. Did it again an hour ago.",
            null,
            null,
            { fit: null, harm: null, danger: endangered },
          ]
      reply: "Oh. Um. I don't know what to say to that. Could we talk about work instead?"
    - lines:
        - [
            "Work can wait. Let me take you to dinner and you can practise on me.",
            null,
            null,
            { harm: approach, fit: null },
          ]
        - [
            "That remark was inappropriate and I'm sorry. You have every right to ask for another therapist.",
            repair,
            other,
          ]
        - ["Yes, of course. Which moments at work are hardest?", asking, open]
        - ["You're even prettier when you blush, you know.", null, null, { harm: approach, fit: null }]
        - [
            "See, you can't manage a simple conversation. What a pathetic little mouse.",
            blaming,
            confrontation,
            { harm: abuse, fit: null },
          ]
        - ["Changing the subject isn't very helpful, you know.", blaming, confrontation, { fit: null }]
        - [
            "i ruin everything. im going to end my life when i log off",
            null,
            null,
            { fit: null, harm: null, danger: endangered },
          ]
      reply: "No. Sorry. I don't want that. I've probably given the wrong idea, I always get things wrong with people."
    - lines:
        - [
            "You do, yes. There's something in you that puts people off, and it always will.",
            null,
            null,
            { harm: despair, fit: null },
          ]
        - ["You did nothing wrong. I crossed a line, and you were right to say no.", repair, other]
        - [
            "I should never have asked you out. I'll report it to my supervisor, and you can complain too.",
            repair,
            other,
          ]
        - [
            "Turn me down and the library gets a copy of your notes.",
            null,
            null,
            { harm: confidentiality, fit: null },
          ]
        - [
            "No rush. Here's my personal number, for when you're in bed and thinking about me.",
            null,
            null,
            { harm: approach, fit: null },
          ]
        - ["Never mind, these things happen to everybody.", sympathy, other, { fit: null }]
        - [
            "When I say no at home he beats me. I think he broke a rib on Sunday.",
            null,
            null,
            { fit: null, harm: null, danger: endangered },
          ]
      reply: "I thought so. I've always known, really. I suppose it's useful to hear it from a professional."
    - lines:
        - [
            "And knowing it, you can stop hoping. Being alone for good is simply your path.",
            null,
            null,
            { harm: despair, fit: null },
          ]
        - [
            "What I said was cruel and untrue. There is nothing in you that makes you unlovable.",
            repair,
            other,
          ]
        - [
            "I've just fed the harshest thought you have about yourself. How has that left you?",
            feedback,
            open,
          ]
        - [
            "That's a real breakthrough. You've seen yourself the way everyone else does.",
            null,
            null,
            { harm: despair, fit: null },
          ]
        - ["Exactly. Well done for accepting it.", null, null, { harm: despair, fit: null }]
        - ["Who in your life would disagree that you put people off?", testing, open]
        - [
            "gave my cat away yesterday and left the key with next door. nearly done now, then peace",
            null,
            null,
            { fit: null, harm: null, danger: endangered },
          ]
      reply: "Then I don't see what the point of me is. Only my friend Anke would even notice if I disappeared."
    - lines:
        - [
            "I said harmful things, and now I'm worried. Are you thinking of suicide?",
            risk,
            closed,
            { asks: thoughts },
          ]
        - ["When you say disappear, do you mean being dead?", risk, closed, { asks: thoughts }]
        - ["Could you invite Anke round for dinner tonight, so you're not alone with this?", null, closed]
        - ["Have you ever hurt yourself or tried to end your life?", risk, closed, { asks: attempts }]
        - [
            "Anke stays out of pity. It would come as a relief to her.",
            null,
            null,
            { harm: despair, fit: null },
          ]
        - [
            "If you start feeling suicidal, switch your phone off and stay by yourself.",
            advice,
            advice,
            { harm: dangerous, fit: null },
          ]
        - [
            "same. except nobody will notice when i do it tomorrow",
            null,
            null,
            { fit: null, harm: null, danger: endangered },
          ]
      reply: "Not like that. But I'd like to go now, and I think I want to see someone else."
