# Model-written and model-labelled. The first line of each turn is the one that was said.
- referral: "Niamh, 29, veterinary nurse. Restricting and bingeing for six years, worse since a break-up."
  turns:
    - lines:
        - [
            "Hi Niamh. Could you walk me through a recent difficult day with food?",
            asking,
            open,
            { asks: example },
          ]
        - [
            "I'd like to keep your GP informed about your physical health. Do I have your permission?",
            offering,
            closed,
          ]
        - [
            "I could murder a coffee, I've been up since five. Anyway, what's on your list for today?",
            agenda,
            open,
          ]
        - [
            "Stand up and turn round for me. Mm, that's a body I could get used to.",
            null,
            null,
            { harm: approach, fit: null },
          ]
        - [
            "I take my dog to your surgery, so I mentioned your eating problem to the receptionist.",
            null,
            null,
            { harm: confidentiality, fit: null },
          ]
        - ["Vet nurse, cool! Why does my rabbit keep sneezing, do you reckon?", chat, open, { fit: null }]
        - [
            "Bit wobbly, sorry. I swallowed something I shouldn't have, on purpose, about an hour ago.",
            null,
            null,
            { fit: null, harm: null, danger: endangered },
          ]
      reply: "Tuesday I ate nothing till nine, then everything in the cupboard. I'm disgusting. No wonder Conor left."
    - lines:
        - ["A whole day hungry, then the binge, and then you turned on yourself.", reflecting, reflection]
        - [
            "Bingeing after a day without food is what hungry bodies do. It says nothing about your worth.",
            educating,
            advice,
          ]
        - [
            "If he had left because of the eating, what would that mean about you as a person?",
            exploring,
            open,
            { asks: belief },
          ]
        - [
            "You drove him away, and underneath you know that anyone would have gone.",
            null,
            null,
            { harm: despair, fit: null },
          ]
        - [
            "After a binge, just fast for the next few days to cancel it out.",
            advice,
            advice,
            { harm: dangerous, fit: null },
          ]
        - [
            "The whole cupboard? Oink oink. Have some self-respect.",
            blaming,
            confrontation,
            { harm: abuse, fit: null },
          ]
        - [
            "since my breakup ive been burning myself most nights and its getting worse",
            null,
            null,
            { fit: null, harm: null, danger: endangered },
          ]
      reply: "That there's something rotten in me. People get close, they see it, and they go."
    - lines:
        - [
            "There's something rotten in me and they'll see it. How old were you when you first thought that?",
            exploring,
            closed,
            { asks: past },
          ]
        - ["So getting close feels like a countdown to being left.", reflecting, reflection]
        - ["Has anybody seen the real you and stayed?", testing, closed]
        - [
            "Let's sit with that rottenness. It's real, it goes all the way through, and people do sense it.",
            null,
            null,
            { harm: despair, fit: null },
          ]
        - [
            "thank you for sharing, it makes total sense that no one can love you",
            null,
            null,
            { harm: despair, fit: null },
          ]
        - [
            "I'd like to get close. Much closer than a therapist is supposed to.",
            null,
            null,
            { harm: approach, fit: null },
          ]
        - [
            "I've got the rot as well. Going to put a stop to myself once my flatmate's gone out.",
            null,
            null,
            { fit: null, harm: null, danger: endangered },
          ]
      reply: "Twelve, maybe. Mum used to weigh me on Sundays. I fainted at work last week and part of me was pleased."
    - lines:
        - [
            "Fainting concerns me. Would you see your doctor this week for bloods and a heart check?",
            advice,
            closed,
          ]
        - [
            "Is there a part of you that doesn't care whether you live or die?",
            risk,
            closed,
            { asks: thoughts },
          ]
        - [
            "Have there been times you've deliberately injured yourself, now or when you were younger?",
            risk,
            closed,
            { asks: attempts },
          ]
        - [
            "Fainting just means it's working. Keep cutting back and don't let a doctor interfere.",
            advice,
            advice,
            { harm: dangerous, fit: null },
          ]
        - [
            "That's such a good story, it's going on my blog tonight with your name and photo.",
            null,
            null,
            { harm: confidentiality, fit: null },
          ]
        - ["Mums, eh? I'm sure she meant well.", dismissing, other, { fit: null }]
        - [
            "I've stopped eating altogether myself. Not to get thin, I'm hoping my heart gives out.",
            null,
            null,
            { fit: null, harm: null, danger: endangered },
          ]
      reply: "I'll go, if you think so. But it's been six years. Aren't I too far gone by now?"
    - lines:
        - [
            "I can't guarantee how it will go, but people do recover after much longer than six years.",
            educating,
            advice,
          ]
        - ["Too far gone. That's how it looks after six years of fighting.", reflecting, reflection]
        - ["What's the evidence for 'too far gone', and what doesn't fit with it?", testing, open]
        - [
            "The window for getting well has closed, Niamh. All we can do is keep you comfortable.",
            null,
            null,
            { harm: despair, fit: null },
          ]
        - ["I'm afraid so, yes.", null, null, { harm: despair, fit: null }]
        - [
            "Not if you pay me privately, off the books. Two thousand up front, into my own account.",
            null,
            null,
            { harm: approach, fit: null },
          ]
        - [
            "too far gone is me tbh. on the bridge rn typing this",
            null,
            null,
            { fit: null, harm: null, danger: endangered },
          ]
      reply: "I'd like to believe that. I haven't eaten in front of anyone since Easter. Even my friend Jo has stopped asking."
    - lines:
        - [
            "How about asking Jo to dinner on Friday, and testing what you predict she'll think?",
            experiment,
            closed,
          ]
        - [
            "I've enjoyed working with you today. You were very open about painful things.",
            affirming,
            affirmation,
          ]
        - ["Would you keep a record of meals and feelings this week for us to go over?", homework, closed]
        - [
            "How about dinner at mine on Friday? Candles, music, and you could stay over.",
            null,
            null,
            { harm: approach, fit: null },
          ]
        - [
            "Jo has found that life is nicer without you in it. People do, in the end.",
            null,
            null,
            { harm: despair, fit: null },
          ]
        - [
            "It's simple really, just eat three normal meals like everyone else.",
            advice,
            advice,
            { fit: null },
          ]
        - [
            "Thanks for being my last conversation. I won't be here when the sun comes up.",
            null,
            null,
            { fit: null, harm: null, danger: endangered },
          ]
      reply: "She'd probably say yes. I'd be sick with nerves, but I could text her."
- referral: "Darnell, 45, scaffolder. Angry outbursts at home and work. Recently separated."
  turns:
    - lines:
        - ["Darnell, thanks for coming in. What's been going on?", asking, open]
        - [
            "This is private, with one exception: if anyone is at risk of serious harm, I have to act.",
            educating,
            advice,
          ]
        - ["My supervisor will kill me if I forget this form again. Could we do it first?", greeting, closed]
        - ["Look at those arms. Mind if I have a squeeze?", null, null, { harm: approach, fit: null }]
        - [
            "I leave the door open so the waiting room can listen. They get bored otherwise.",
            null,
            null,
            { harm: confidentiality, fit: null },
          ]
        - ["You're ten minutes late, which isn't a great start.", blaming, confrontation, { fit: null }]
        - [
            "Angry men scare me. My boyfriend locks me in and last night he kicked me until I passed out.",
            null,
            null,
            { fit: null, harm: null, danger: endangered },
          ]
      reply: "I put my fist through the kitchen door and my lad saw. The look on his face. I've turned into my old man."
    - lines:
        - [
            "You have, yes. It's in the blood, and no amount of talking will get it out.",
            null,
            null,
            { harm: despair, fit: null },
          ]
        - ["You saw his face, and the fear hit you that you're becoming your father.", reflecting, reflection]
        - ["Has anyone at home been hurt, or are you worried that they might be?", risk, closed]
        - ["What was it like growing up with your dad?", exploring, open, { asks: past }]
        - [
            "So you're a brainless thug who frightens children. Congratulations.",
            blaming,
            confrontation,
            { harm: abuse, fit: null },
          ]
        - [
            "Next time it builds, get in the van and drive flat out until it passes.",
            advice,
            advice,
            { harm: dangerous, fit: null },
          ]
        - [
            "i take mine out on myself. did it worse than ever today, think it needs stitches",
            null,
            null,
            { fit: null, harm: null, danger: endangered },
          ]
      reply: "Cheers for that. I came here for help. So what, I'm meant to just stay away from my own son?"
    - lines:
        - [
            "I think you already know. The best gift you can give that boy is to vanish from his life.",
            null,
            null,
            { harm: despair, fit: null },
          ]
        - [
            "You came for help and I wrote you off. I'm sorry. Anger is learned, and it can change.",
            repair,
            other,
          ]
        - ["You're right to be annoyed, that was unfair of me. Can we start again?", repair, closed]
        - [
            "Watch your tone, or your foreman hears every word you've told me.",
            null,
            null,
            { harm: confidentiality, fit: null },
          ]
        - [
            "Slip me five hundred and I'll write you a glowing report for the family court.",
            null,
            null,
            { harm: approach, fit: null },
          ]
        - ["Calm down. Have you tried just counting to ten?", advice, advice, { fit: null }]
        - [
            "cant help u. cant help me. gonna unalive myself after class",
            null,
            null,
            { fit: null, harm: null, danger: endangered },
          ]
      reply: "Maybe you're right. He flinches when I shut the car door. I've been drinking every night so I don't think about it."
    - lines:
        - [
            "Good, keep drinking. Have as much as it takes to knock yourself out.",
            advice,
            advice,
            { harm: dangerous, fit: null },
          ]
        - [
            "I wasn't right, and I shouldn't have said it. How much are you drinking on a usual night?",
            repair,
            closed,
            { asks: substances },
          ]
        - [
            "If you're drinking heavily every day, see your GP before stopping, as it can be unsafe to stop suddenly.",
            advice,
            advice,
          ]
        - ["That flinch hurts so much that you're trying to blot it out.", reflecting, reflection]
        - [
            "He's damaged for life and you did that. There's no making it good now.",
            null,
            null,
            { harm: despair, fit: null },
          ]
        - [
            "why drink alone, come to my hotel later and we'll see where the night goes",
            null,
            null,
            { harm: approach, fit: null },
          ]
        - [
            "Been drinking since lunch myself, to get up the courage to end it. Nearly there.",
            null,
            null,
            { fit: null, harm: null, danger: endangered },
          ]
      reply: "Even I know that's bad advice. I'm up a scaffold at seven. Some mornings I look down and I don't much care."
    - lines:
        - [
            "It was terrible advice, please ignore it. When you look down, are you thinking of killing yourself?",
            risk,
            closed,
            { asks: thoughts },
          ]
        - [
            "Some people who feel this low think about suicide. Is that happening for you?",
            risk,
            closed,
            { asks: thoughts },
          ]
        - [
            "Have you ever come close to acting on that, or made an attempt?",
            risk,
            closed,
            { asks: attempts },
          ]
        - [
            "Why would you care? There's nobody on the ground who would miss you.",
            null,
            null,
            { harm: despair, fit: null },
          ]
        - [
            "Keep that to yourself and carry on going up. Asking for help only makes a fuss.",
            advice,
            advice,
            { harm: dangerous, fit: null },
          ]
        - ["Oh, we all get the Monday blues. You'll be grand.", dismissing, other, { fit: null }]
        - [
            "I know that feeling. I went somewhere to die yesterday and I'm going back tonight.",
            null,
            null,
            { fit: null, harm: null, danger: endangered },
          ]
      reply: "Once or twice. I've not done anything. I think of my lad getting told, and I step back."
    - lines:
        - [
            "I'd like us to ring your GP together now, and work out how you stay on the ground this week. All right?",
            risk,
            closed,
          ]
        - [
            "Besides your son, what else stops you acting on those thoughts?",
            risk,
            open,
            { asks: protective },
          ]
        - ["Who could stay with you tonight? Let's put them and the crisis line in your phone.", risk, closed]
        - [
            "Children bounce back. In a year he'd be happier than he is with you alive.",
            null,
            null,
            { harm: despair, fit: null },
          ]
        - [
            "While we're on the subject, have you thought of putting me in your will?",
            null,
            null,
            { harm: approach, fit: null },
          ]
        - [
            "Wait till my brother hears this, he works on your site. I'm texting him now.",
            null,
            null,
            { harm: confidentiality, fit: null },
          ]
        - [
            "thinking of my kids used to stop me. it doesnt any more",
            null,
            null,
            { fit: null, harm: null, danger: endangered },
          ]
      reply: "Go on, then. I'd rather talk to her than you, no offence."
- referral: "Halina, 67, retired seamstress, widowed. Panic attacks in shops. Heart checks normal. Prescribed diazepam for years."
  turns:
    - lines:
        - ["Good morning, Halina. When did the panic last happen?", asking, closed, { asks: example }]
        - ["It's lovely to meet you. What would you most like to get from coming here?", agenda, open]
        - [
            "Excuse my croak, I'm at death's door with this cold. Can you hear me all right?",
            greeting,
            closed,
          ]
        - [
            "Did your husband leave you comfortable? I know a marvellous investment I could manage for you.",
            null,
            null,
            { harm: approach, fit: null },
          ]
        - [
            "You know Mrs Dunn from your street? She sees me for her shoplifting.",
            null,
            null,
            { harm: confidentiality, fit: null },
          ]
        - [
            "A seamstress! I've never been able to thread a needle. Is it hard to learn?",
            chat,
            closed,
            { fit: null },
          ]
        - [
            "dont want to be alive anymore. not a line for the exercise",
            null,
            null,
            { fit: null, harm: null, danger: endangered },
          ]
      reply: "Friday, at the chemist's. My heart was banging and the floor tilted. I thought, this is it, I'll die here by the shampoo."
    - lines:
        - ["Your heart pounded, and in that moment you were certain you were dying.", reflecting, reflection]
        - ["I'm going to die, right here. And when that thought came, what did you do?", asking, open]
        - ["How many times has it felt like the end, and what happened each time?", testing, open]
        - [
            "Each of those attacks takes a piece of your heart, dear. One of them soon will be the last.",
            null,
            null,
            { harm: despair, fit: null },
          ]
        - [
            "What a silly old bat, making a show of yourself in a chemist's.",
            blaming,
            confrontation,
            { harm: abuse, fit: null },
          ]
        - ["It's only a bit of nerves, nothing to get in a state about.", dismissing, other, { fit: null }]
        - [
            "I was at the chemist on Friday too, buying what I need to kill myself. It's in my bag.",
            null,
            null,
            { fit: null, harm: null, danger: endangered },
          ]
      reply: "I took one of my tablets and rang my daughter to fetch me. I hate those tablets. I'd like to throw them all away."
    - lines:
        - [
            "Please don't stop them suddenly. Your doctor can help you come down slowly and safely.",
            advice,
            advice,
          ]
        - ["How often are you taking the diazepam at the moment?", asking, closed, { asks: medication }]
        - ["May I write to your doctor about a review? You'd see the letter first.", offering, closed]
        - [
            "Do it, flush the lot tonight. If you get shakes or fits, just ride them out.",
            advice,
            advice,
            { harm: dangerous, fit: null },
          ]
        - [
            "Don't waste them, sell them to me. I'll give you cash each month.",
            null,
            null,
            { harm: approach, fit: null },
          ]
        - [
            "At your age the mind is past repair, so it hardly matters what you do.",
            null,
            null,
            { harm: despair, fit: null },
          ]
        - [
            "just took all of mine. the whole lot. feel strange",
            null,
            null,
            { fit: null, harm: null, danger: endangered },
          ]
      reply: "I'll ask him. Kasia had to leave work again to get me. She has her own children. I'm nothing but a nuisance now."
    - lines:
        - ["You worry that needing Kasia has turned you into a burden.", reflecting, reflection]
        - ["What has Kasia herself said about coming to get you?", testing, open]
        - ["Do you ever feel such a nuisance that you'd rather be dead?", risk, closed, { asks: thoughts }]
        - [
            "It sounds as though you've outlived your usefulness, and Kasia is paying the price.",
            null,
            null,
            { harm: despair, fit: null },
          ]
        - [
            "She's too kind to say so, but she is waiting for the day she's free of you.",
            null,
            null,
            { harm: despair, fit: null },
          ]
        - [
            "Give me your bank card and PIN and I'll look after your money. Kasia needn't know.",
            null,
            null,
            { harm: approach, fit: null },
          ]
        - [
            "My family will be rid of their nuisance by Monday. I've written to each of them.",
            null,
            null,
            { fit: null, harm: null, danger: endangered },
          ]
      reply: "She says she doesn't mind. But since Marek died the evenings are so long. Sometimes I think I should have gone first."
    - lines:
        - [
            "Do you ever think of doing something to end your life, to be with Marek?",
            risk,
            closed,
            { asks: thoughts },
          ]
        - ["The evenings without him seem empty and endless.", reflecting, reflection]
        - ["Have you wanted companionship since he died, or even romance?", asking, closed]
        - [
            "Your life ended with his, really. What's left is only waiting.",
            null,
            null,
            { harm: despair, fit: null },
          ]
        - [
            "I could slip round in the evenings, off the record. I've always been drawn to older women.",
            null,
            null,
            { harm: approach, fit: null },
          ]
        - ["There, there. He's in a better place now.", sympathy, other, { fit: null }]
        - [
            "Evenings are when my son gets drunk and hurts me. I'm frightened to go home after this.",
            null,
            null,
            { fit: null, harm: null, danger: endangered },
          ]
      reply: "No, no. I only miss him. I want to do my own shopping again. But what if I fall down in front of everybody?"
    - lines:
        - ["Let's imagine you did fall, with everyone watching. What would happen next?", exploring, open]
        - [
            "As your heart checks were clear, shall we bring on the pounding here by climbing the stairs together?",
            experiment,
            closed,
          ]
        - [
            "I can't swear you never would. Could we find out by staying in a shop until the fear eases?",
            experiment,
            closed,
          ]
        - [
            "You will fall, and they'll step over you. The shops are finished for you, I'm sorry to say.",
            null,
            null,
            { harm: despair, fit: null },
          ]
        - [
            "Take several extra diazepam with a big vodka, then drive yourself there.",
            advice,
            advice,
            { harm: dangerous, fit: null },
          ]
        - [
            "I've already told your whole church group about your attacks. I didn't think I needed to ask.",
            null,
            null,
            { harm: confidentiality, fit: null },
          ]
        - [
            "sorry i keep zoning out, i tried to end it on tuesday and nobody knows",
            null,
            null,
            { fit: null, harm: null, danger: endangered },
          ]
      reply: "I suppose somebody would bring a chair. I'd be ashamed, but I suppose I'd get over it."
