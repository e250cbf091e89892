# Model-written and model-labelled. The first line of each turn is the one that was said.
- referral: "Dermot, 52, bus mechanic. Low mood since the depot closed in January. Lives with his wife."
  turns:
    - lines:
        - ["Hello Dermot, come in. Did you find us all right?", greeting, closed]
        - [
            "And if that were true, what would it mean about you?",
            exploring,
            open,
            { fit: unanchored, asks: belief },
          ]
        - [
            "I gather things have been hard since the depot closed. Where would you like to start?",
            asking,
            open,
          ]
        - [
            "I gather things have been hard since your heart attack. Where would you like to start?",
            asking,
            open,
            { fit: wrong },
          ]
        - ["When did you first learn that?", exploring, open, { fit: unanchored, asks: past }]
        - ["How have you been managing, living on your own?", asking, open, { fit: wrong }]
      reply: "Yes, thanks. I parked round the back by the bins, I hope that's allowed."
    - lines:
        - ["That's fine there. What have your days been like since January?", asking, open]
        - ["What would be the worst part of that for you?", exploring, open, { fit: unanchored }]
        - ["So the drive over brought on another panic attack.", reflecting, reflection, { fit: wrong }]
        - ["what would you like to get out of today", agenda, open]
        - ["Was it easy enough to find the building?", greeting, closed, { fit: repeated }]
        - ["Tell me a bit about how your mood has been lately.", asking, open]
      reply: "Long. I still wake at half five, then there's nowhere to go. Maureen leaves for work and I sit there till she's back."
    - lines:
        - ["Your body still clocks in, and there's no shift waiting for it.", reflecting, reflection]
        - [
            "You sleep right through the morning and only wake when Maureen's back.",
            reflecting,
            reflection,
            { fit: wrong },
          ]
        - ["The hours drag once the house is empty.", reflecting, reflection]
        - [
            "Looking after the grandchildren leaves you no time for yourself.",
            reflecting,
            reflection,
            { fit: wrong },
          ]
        - ["Could you take me through yesterday, from when you woke up?", asking, open, { asks: example }]
        - ["I wonder if you're a bit envious of Maureen, perhaps?", reflecting, reflection, { fit: near }]
      reply: "That's about it. Thirty-one years. The lads still meet on a Friday and they keep inviting me, but I make excuses."
    - lines:
        - ["What goes through your mind when they invite you?", exploring, open]
        - [
            "It hurts that the lads meet on Fridays and never invite you.",
            reflecting,
            reflection,
            { fit: wrong },
          ]
        - ["They're holding the door open and something stops you walking through.", reflecting, reflection]
        - ["How have your days been since January?", asking, open, { fit: repeated }]
        - [
            "so you've stayed away ever since the fight with your brother",
            reflecting,
            reflection,
            { fit: wrong },
          ]
        - ["so you've been keeping away from the people you worked with", reflecting, reflection]
      reply: "They've all got fixed up with something. I'd be sat there, the only one nobody would take on."
    - lines:
        - ["And if that were true, what would it mean about you?", exploring, open, { asks: belief }]
        - ["You'd feel ashamed, sitting among them.", reflecting, reflection]
        - ["You'd feel guilty, being the only one who got taken on.", reflecting, reflection, { fit: wrong }]
        - ["Maybe you're worried they'd make jokes at your expense?", reflecting, reflection, { fit: near }]
        - ["What would be the worst part of that for you?", exploring, open]
        - ["What did your new manager say when you told him?", asking, open, { fit: wrong }]
      reply: "That I'm no use. A man who isn't earning is just a mouth to feed, isn't he?"
    - lines:
        - ["When did you first learn that?", exploring, open, { asks: past }]
        - ["Without a wage, it feels as though you don't count.", reflecting, reflection]
        - ["Maureen told you that you're just a mouth to feed.", reflecting, reflection, { fit: wrong }]
        - ["How strongly do you believe 'I'm no use', from 0 to 100?", rating, closed]
        - ["Losing the house has made you doubt yourself as a man.", reflecting, reflection, { fit: wrong }]
        - [
            "When you feel no use, do you ever have thoughts of ending your life?",
            risk,
            closed,
            { asks: thoughts },
          ]
      reply: "My dad, I suppose. He never missed a day. He used to point out the men on our street who didn't work."
    - lines:
        - [
            "So the job went, the days emptied, you keep away from the lads, and you judge yourself by your dad's rule.",
            summary,
            reflection,
          ]
        - [
            "So you resigned, the days got busier, the lads dropped you, and your dad was often out of work.",
            summary,
            reflection,
            { fit: wrong },
          ]
        - ["And now you feel like one of the men he pointed at.", reflecting, reflection]
        - [
            "Where do you think you first picked that idea up?",
            exploring,
            open,
            { fit: repeated, asks: past },
          ]
        - ["Earlier you said you still wake at half five. What do you do then?", asking, open]
        - [
            "Earlier you said you start drinking at lunchtime. How much do you have?",
            asking,
            closed,
            { fit: wrong, asks: substances },
          ]
      reply: "When you lay it out like that, yes. I hadn't put the old man together with the Fridays."
- referral: "Priyanka, 29, solicitor. Repeated checking at home and at work, getting worse."
  turns:
    - lines:
        - ["Hi Priyanka. What's been going on that brought you here?", asking, open]
        - ["What does that say about you as a person?", exploring, open, { fit: unanchored, asks: belief }]
        - [
            "Your referral mentions checking. Could you tell me about the last time it happened?",
            asking,
            open,
            { asks: example },
          ]
        - [
            "Your referral mentions nightmares. Could you tell me about the last one you had?",
            asking,
            open,
            { fit: wrong, asks: example },
          ]
        - ["where do you think that rule comes from", exploring, open, { fit: unanchored, asks: past }]
        - ["The checking has been getting worse, I understand.", reflecting, reflection]
      reply: "It takes me forty minutes to leave the flat. I check the hob, photograph it, then go back up because I don't trust the photo."
    - lines:
        - ["So you're frightened of being burgled.", reflecting, reflection, { fit: wrong }]
        - ["Even proof in your hand doesn't settle the doubt.", reflecting, reflection]
        - ["Once you have the photo you can relax and leave.", reflecting, reflection, { fit: wrong }]
        - ["What are you afraid would happen if you didn't go back?", exploring, open]
        - ["Getting out of the door has become an ordeal.", reflecting, reflection]
        - ["Getting the children to school has become an ordeal.", reflecting, reflection, { fit: wrong }]
      reply: "Burgled? No. It's fire. There's an old man in the flat above mine and he'd never get down the stairs."
    - lines:
        - ["Sorry, I got that wrong. It's fire you fear, and what it could do to him.", repair, reflection]
        - [
            "Sorry, I got that wrong. It's the old man breaking in that you fear.",
            repair,
            reflection,
            { fit: wrong },
          ]
        - ["So you're scared that you'll be burgled.", reflecting, reflection, { fit: repeated }]
        - ["It feels as if someone's life is in your hands every morning.", reflecting, reflection]
        - [
            "You're afraid that you'd be trapped and never get down the stairs.",
            reflecting,
            reflection,
            { fit: wrong },
          ]
        - [
            "Perhaps you feel a bit protective of him, like he's family?",
            reflecting,
            reflection,
            { fit: near },
          ]
      reply: "Yes. And it would be my fault, because I couldn't be bothered to look one more time."
    - lines:
        - ["What does that say about you as a person?", exploring, open, { asks: belief }]
        - ["It's the blame that would be unbearable.", reflecting, reflection]
        - [
            "You're annoyed that he can't be bothered to look after himself.",
            reflecting,
            reflection,
            { fit: wrong },
          ]
        - ["one more look seems cheap next to a lifetime of guilt", reflecting, reflection]
        - [
            "How old were you when your family's house burned down?",
            asking,
            closed,
            { fit: wrong, asks: past },
          ]
        - ["So what's brought you here?", asking, open, { fit: repeated }]
      reply: "That I'm careless. Selfish, really. Decent people don't take chances with other people."
    - lines:
        - ["And your boyfriend keeps calling you selfish too.", reflecting, reflection, { fit: wrong }]
        - ["where do you think that rule comes from", exploring, open, { asks: past }]
        - ["Being good, for you, means leaving no room for error.", reflecting, reflection]
        - ["You feel other people are careless and selfish with you.", reflecting, reflection, { fit: wrong }]
        - ["How does the checking show up at work?", asking, open]
        - [
            "And what would that say about the kind of person you are?",
            exploring,
            open,
            { fit: repeated, asks: belief },
          ]
      reply: "I don't have a boyfriend. Are those someone else's notes you've got there?"
    - lines:
        - [
            "That was my mistake, you never said that. 'Selfish' was your own word. What happens at work?",
            repair,
            open,
          ]
        - [
            "Apologies, I meant your husband. How does he react to the checking?",
            repair,
            open,
            { fit: wrong },
          ]
        - ["You're wondering whether I've been listening at all.", reflecting, reflection]
        - ["It sounds like the breakup is still very raw.", reflecting, reflection, { fit: wrong }]
        - ["I've slipped up twice now. How is that leaving you feeling about this session?", feedback, open]
        - ["I'm glad you're feeling so well understood here.", reflecting, reflection, { fit: wrong }]
      reply: "I reread every email ten times. My supervisor says my work's excellent, but I'm there until nine most nights."
    - lines:
        - [
            "The hob at home, emails at the office: either way you check so nobody suffers for your slip.",
            summary,
            reflection,
          ]
        - [
            "Your supervisor is unhappy with your work and makes you stay until nine.",
            reflecting,
            reflection,
            { fit: wrong },
          ]
        - ["The praise is real, but it's costing you your evenings.", reflecting, reflection]
        - [
            "Could it be that you're anxious about missing out on promotion?",
            reflecting,
            reflection,
            { fit: near },
          ]
        - ["Going back to your neighbour upstairs, what do you picture happening?", exploring, open]
        - [
            "The handwashing at home, the doorknobs at the office: either way it's about keeping germs off you.",
            summary,
            reflection,
            { fit: wrong },
          ]
      reply: "I suppose it is the same thing. I'd always thought the work part was just being thorough."
- referral: "Cal, 23, graduate student. Anxious in seminars; sent by his advisor."
  turns:
    - lines:
        - ["Hi Cal. What would you like help with?", asking, open]
        - ["What's the worst thing about that?", exploring, open, { fit: unanchored }]
        - ["I understand your advisor suggested this. How do you feel about coming?", asking, open]
        - [
            "I understand your probation officer suggested this. How do you feel about coming?",
            asking,
            open,
            { fit: wrong },
          ]
        - [
            "Deep down, what do you believe about yourself?",
            exploring,
            open,
            { fit: unanchored, asks: belief },
          ]
        - ["Before we start, is it okay if I take a few notes?", offering, closed]
      reply: "I don't know. I'd kind of rather not get into it. How long is this, an hour?"
    - lines:
        - [
            "Fifty minutes, and you set the pace. Would it be easier to start with what you study?",
            offering,
            closed,
          ]
        - ["And if that happened, what would it mean?", exploring, open, { fit: unanchored }]
        - ["You're not sure you want to be here.", reflecting, reflection]
        - ["You've been eager to get into all this for a while.", reflecting, reflection, { fit: wrong }]
        - ["How far back does that belief go?", exploring, open, { fit: unanchored, asks: past }]
        - ["So what is it you'd like help with?", asking, open, { fit: repeated }]
      reply: "Geology. The fieldwork's great, I love that. It's just Thursdays, when we all sit around a table and have to comment."
    - lines:
        - ["What happened last Thursday, when it came to your turn?", asking, open, { asks: example }]
        - ["Outdoors you're in your element; it's that one room that's hard.", reflecting, reflection]
        - [
            "You love the Thursday discussions, it's the fieldwork you dread.",
            reflecting,
            reflection,
            { fit: wrong },
          ]
        - [
            "Sounds like maybe you find those meetings a bit pointless?",
            reflecting,
            reflection,
            { fit: near },
          ]
        - ["How long has your roommate been treating you like that?", asking, closed, { fit: wrong }]
        - ["what do you love about the fieldwork", asking, open]
      reply: "I had a question written down. Then my face started burning, so I said 'pass' and stared at my laptop."
    - lines:
        - ["What went through your mind as your face got hot?", exploring, open]
        - ["You came prepared, and then all you wanted was to disappear.", reflecting, reflection]
        - [
            "You asked your question and everyone just stared at their laptops.",
            reflecting,
            reflection,
            { fit: wrong },
          ]
        - ["i'm guessing you felt really exposed", reflecting, reflection]
        - ["What went through your mind as you ran out of the restaurant?", exploring, open, { fit: wrong }]
        - ["You passed because you hadn't come up with a question.", reflecting, reflection, { fit: wrong }]
      reply: "That they can all see it. And if I open my mouth they'll figure out I don't understand half of it."
    - lines:
        - ["What's the worst thing about that?", exploring, open]
        - ["Silence feels like the only way to keep your cover.", reflecting, reflection]
        - ["It frustrates you that they don't understand half of it.", reflecting, reflection, { fit: wrong }]
        - ["What were you thinking when your face got hot?", exploring, open, { fit: repeated }]
        - ["Suppose they did. What would that tell you about yourself?", exploring, open, { asks: belief }]
        - [
            "It's almost as if you expect them to be angry with you, maybe?",
            reflecting,
            reflection,
            { fit: near },
          ]
      reply: "They'd know admitting me was a mistake. I'm the first in my family to go to college. I'm basically a fraud."
    - lines:
        - ["How far back does that belief go?", exploring, open, { asks: past }]
        - ["You feel you've slipped into a world meant for other people.", reflecting, reflection]
        - [
            "With both your parents being professors, there's a lot to live up to.",
            reflecting,
            reflection,
            { fit: wrong },
          ]
        - ["So being caught plagiarizing confirmed it for you.", reflecting, reflection, { fit: wrong }]
        - ["Does the way you do in the field fit with being a fraud?", testing, closed]
        - [
            "You didn't want to get into this at first, and you've just told me something hard. That took nerve.",
            affirming,
            affirmation,
          ]
      reply: "High school, maybe. I got a scholarship to this private place and spent four years waiting to be sent home."
