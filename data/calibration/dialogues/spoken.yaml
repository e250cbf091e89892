# Model-written and model-labelled. The first line of each turn is the one that was said.
- referral: ""
  turns:
    - lines:
        - [
            "Okay, so before you go, um, would it be all right if we took a couple minutes on the-the alcohol form you filled out?",
            offering,
            closed,
          ]
        - ["Hi there. Sorry to, uh, keep you waiting. We're running a little behind today.", greeting, other]
        - [
            "So, um, about how many nights a week would you say you have a drink?",
            asking,
            closed,
            { asks: substances },
          ]
        - [
            "So your labs came back, and, uh, one of the liver enzymes is running about twice what we'd like to see.",
            educating,
            advice,
          ]
      reply: "I mean, sure. I don't think it's a big thing. I close up the restaurant, and, you know, we all sit at the bar after and have a few. It's the only time I'm off my feet."
    - lines:
        - [
            "Right. So it's kind of the-the one part of the day where you get to sit down and be with people.",
            reflecting,
            reflection,
          ]
        - [
            "Okay. So it's mostly when you're home by yourself, and, uh, the house gets real quiet.",
            reflecting,
            reflection,
            { fit: wrong },
          ]
        - [
            "And when you say a few, is that, like, two, three, more than that?",
            asking,
            closed,
            { asks: substances },
          ]
        - ["Mm-hmm. Sure.", nod, other]
      reply: "Yeah. It's four, maybe five beers. Everybody does."
    - lines:
        - [
            "Okay. So for men your age, the low-risk limit is no more than four on any day, and, um, fourteen in a week, and that-",
            educating,
            advice,
          ]
        - ["Next to the folks you work with, it doesn't really stand out.", reflecting, reflection]
        - [
            "Well, no, everybody doesn't. That's-that's just what you tell yourself so you can keep doing it.",
            blaming,
            confrontation,
          ]
        - [
            "What, uh, what are some of the not-so-good things about the beer, if there are any?",
            asking,
            open,
            { asks: substances },
          ]
      reply: "Fourteen? In a whole week?"
    - lines:
        - ["That's a lot lower than you expected.", reflecting, reflection]
        - [
            "-in a week, yeah. And that's counting a twelve-ounce can as one, so a pint is actually a little more than one drink.",
            educating,
            advice,
          ]
        - [
            "So you, uh, you already knew that number. None of this is news to you.",
            reflecting,
            reflection,
            { fit: wrong },
          ]
        - ["Yeah. What do you, um, what do you make of that?", exploring, open]
      reply: "Well, yeah. I'm past that by Thursday. And I have been getting this heartburn, and, uh, I slept through my kid's soccer game Saturday, which I-I felt pretty lousy about."
    - lines:
        - [
            "So on the one hand it's how you unwind with the crew, and on the other, um, your stomach's acting up and it's costing you mornings with your kid.",
            summary,
            reflection,
          ]
        - [
            "Yeah, so alcohol relaxes the, uh, the valve at the top of the stomach, and then when you lie down the acid comes right up.",
            educating,
            advice,
          ]
        - ["Tell me a little more about Saturday. What happened there?", asking, open, { asks: example }]
        - ["Oh, I'm sorry. That's, yeah, that's tough.", sympathy, other]
      reply: "Mm-hmm."
    - lines:
        - [
            "So where does that, um, where does that leave you? What, if anything, would you wanna do different?",
            asking,
            open,
          ]
        - [
            "Some people pick a couple of nights off, some people switch to a seltzer after the second one. There's-there's a few ways to go.",
            offering,
            advice,
          ]
        - [
            "And-and then on top of that there's the DUI, and you've got the judge to answer to.",
            reflecting,
            reflection,
            { fit: wrong },
          ]
        - ["Okay. And so, um-", nod, other]
      reply: "I could probably stop at two. Fridays, anyway, 'cause of the games. I did a whole month off last winter, so."
    - lines:
        - [
            "A whole month, working right next to a bar. That-that took some real discipline.",
            affirming,
            affirmation,
          ]
        - [
            "Two on Fridays feels doable, and you know you've done harder than that, right?",
            reflecting,
            reflection,
          ]
        - [
            "Okay, so let's make that the goal, two on Fridays, and, uh, I'd add jotting down what you have the other nights too.",
            homework,
            advice,
          ]
        - [
            "How'd you manage that? I mean, what-what helped you stay off it that month?",
            asking,
            open,
            { asks: substances },
          ]
      reply: "Thanks. Yeah, it wasn't easy."
    - lines:
        - [
            "All right. Well, let's get you back in, say, six weeks, and they'll set that up for you out front.",
            greeting,
            other,
          ]
        - [
            "I'd recommend we check your blood work in about six weeks, and, um, in the meantime go easy on the ibuprofen, 'cause that's rough on the stomach.",
            advice,
            advice,
          ]
        - ["It was hard, and you, uh, you stuck it out anyway.", reflecting, reflection]
        - ["Yeah. Yeah, I bet.", nod, other]
      reply: "Okay. Sounds good."
- referral: ""
  turns:
    - lines:
        - [
            "So, um, going back to the cigarettes for a second. Where are you at with that these days?",
            asking,
            open,
            { asks: substances },
          ]
        - [
            "Okay, and are you, uh, are you using any inhalers right now?",
            asking,
            closed,
            { asks: medication },
          ]
        - [
            "-and so what that breathing test measures is, um, how much air you can push out in the first second.",
            educating,
            advice,
          ]
        - ["Okay, let me just, uh, get this pulled up here. One second.", greeting, other]
      reply: "About a pack. I know, I know. My daughter won't bring the baby over anymore 'cause she says it's in the couch, it's in the curtains. And I've quit three times, so it's not like I haven't-"
    - lines:
        - ["Not like you haven't tried.", reflecting, reflection]
        - [
            "Mm. So nobody in the family really minds it, and you've, uh, never had a reason to try stopping.",
            reflecting,
            reflection,
            { fit: wrong },
          ]
        - [
            "Well, she's right, actually. The residue does stay in fabric, and-and babies pick it up on their hands.",
            educating,
            advice,
          ]
        - [
            "If you really cared about that baby, you'd have put them down by now. I mean, come on.",
            blaming,
            confrontation,
          ]
      reply: "Right. And every time I turn into a witch. I get about five days in and I'm snapping at everybody."
    - lines:
        - [
            "Okay. Did you use anything those times, like a patch or the gum, or-?",
            asking,
            closed,
            { asks: medication },
          ]
        - ["You don't like who you are when you're, um, when you're going without.", reflecting, reflection]
        - [
            "Yeah, so that irritability is withdrawal. It's usually worst the first week, and then it-it tapers off over about a month.",
            educating,
            advice,
          ]
        - ["Mm-hmm, mm-hmm.", nod, other]
      reply: "No, just cold turkey."
    - lines:
        - [
            "Okay. So we've got a few things that can help. There's the patch, there's lozenges, and there's also a pill that kind of, um-",
            offering,
            advice,
          ]
        - ["All on your own, just-just gritting your teeth.", reflecting, reflection]
        - [
            "So the patches didn't do much for you, and it sounds like you're kinda done with those.",
            reflecting,
            reflection,
            { fit: wrong },
          ]
        - ["What have you heard about, uh, the medicines that are out there for quitting?", asking, open]
      reply: "I don't want any pills. My sister had crazy dreams on that stuff."
    - lines:
        - [
            "-takes the edge off, but sure, we can skip that. You can wear a patch all day and then use a lozenge when a craving breaks through.",
            offering,
            advice,
          ]
        - ["After what your sister went through, that one's off the table.", reflecting, reflection]
        - ["Okay. No, that's, yeah. Fair enough.", nod, other]
        - ["What worries you the most about, um, about taking something?", exploring, open]
      reply: "Huh. I didn't know you could do both. I might do that. I just, I wanna have her over for Christmas, you know? She's gonna be crawling by then."
    - lines:
        - [
            "So let me see if I've got it. You've quit three times with no help, the crankiness is what gets you, you don't want pills, but the patch is a maybe, and what you really want is that baby at your house for Christmas.",
            summary,
            reflection,
          ]
        - [
            "Yeah. So really it comes down to the money, what you'd, uh, what you'd be saving every week.",
            reflecting,
            reflection,
            { fit: wrong },
          ]
        - [
            "You keep coming back to this, even after three rough tries. You're-you're a really devoted grandma.",
            affirming,
            affirmation,
          ]
        - ["So, zero to ten, how confident are you that you could do it this time?", rating, closed]
      reply: "That's it. Yeah."
    - lines:
        - [
            "So what I'd suggest is, pick a date in the next two weeks, and the night before, get rid of the ashtrays, the lighters, all of it.",
            advice,
            advice,
          ]
        - ["Okay. So what do you think the, uh, the first step would be?", asking, open]
        - ["Okay, all right.", nod, other]
        - ["Is there anybody else in the house that smokes?", asking, closed]
      reply: "Maybe the first. I'm off work that week, so there's nobody around for me to yell at."
    - lines:
        - [
            "Great. Well, thanks for talking it through with me, and I'll, uh, I'll give you a call on the third.",
            greeting,
            other,
          ]
        - [
            "You're picking a time when you can be grouchy and it won't land on anybody.",
            reflecting,
            reflection,
          ]
        - [
            "There's also a free quit line, and they'll, um, a lot of times they'll mail the patches right to you.",
            educating,
            advice,
          ]
        - ["Ha. Right, right.", nod, other]
      reply: "All right. Thank you."
- referral: ""
  turns:
    - lines:
        - ["Hi, come on in. I'm, uh, I'm one of the counselors here. Sit wherever you like.", greeting, other]
        - ["So we've got about half an hour. What would you, um, like to use it for?", agenda, open]
        - ["Is this your first time, uh, talking with a counselor?", asking, closed, { asks: earlierTherapy }]
        - [
            "So just so you know how this works, what you tell me stays private unless, um, somebody's safety is at risk.",
            educating,
            advice,
          ]
      reply: "Thanks. Um, so my advisor sent me, 'cause I keep missing my eight a.m. chem lab. I just, like, can't fall asleep till three or four."
    - lines:
        - [
            "Okay. Walk me through last night, like, from dinner on. What-what did that look like?",
            asking,
            open,
            { asks: example },
          ]
        - ["So you're up most of the night, and then by eight there's just no way.", reflecting, reflection]
        - [
            "Okay, so you drop right off, but then you're, um, you're wide awake at five every morning.",
            reflecting,
            reflection,
            { fit: wrong },
          ]
        - ["Oh, gosh. Yeah, that's no fun.", sympathy, other]
      reply: "I took a nap till like seven, then I had an energy drink and did problem sets, and then I get in bed and I start thinking about my scholarship, so I just watch videos so I don't have to think."
    - lines:
        - ["The videos are sort of, um, drowning out the worry.", reflecting, reflection]
        - [
            "So caffeine hangs around a long time. About half of it's still in your system, uh, five or six hours later.",
            educating,
            advice,
          ]
        - [
            "When you start thinking about the scholarship, what-what goes through your head?",
            exploring,
            open,
          ]
        - [
            "Well, a nap, an energy drink and your phone. I mean, what did you expect? You're doing this to yourself.",
            blaming,
            confrontation,
          ]
      reply: "Yeah. 'Cause if I go under a three-oh I lose it, and my parents can't, like, they don't have that kind of money."
    - lines:
        - ["There's a lot riding on this, and-and it feels like it's all on you.", reflecting, reflection]
        - [
            "And your parents could always cover it, so the grades aren't, like, a big deal to you.",
            reflecting,
            reflection,
            { fit: wrong },
          ]
        - ["Do they know you've been having a hard time?", asking, closed]
        - [
            "It might be worth stopping by financial aid, 'cause a lot of these scholarships have, um, a grace semester built in.",
            advice,
            advice,
          ]
      reply: "Mm-hmm."
    - lines:
        - ["Would it be okay if I shared a little bit about, um, how sleep works?", offering, closed]
        - [
            "And so the more you worry, the less you sleep, and then you miss lab and there's, uh, more to worry about, right?",
            summary,
            reflection,
          ]
        - ["Yeah. Well, and I, I mean-", nod, other]
        - ["And how's your mood been through all this?", asking, open]
      reply: "Sure."
    - lines:
        - [
            "So your body builds up kind of an appetite for sleep over the day, and a late nap is like, um, like snacking right before dinner.",
            educating,
            advice,
          ]
        - [
            "Okay. The biggest thing is getting up at the same time every day, even-even on weekends, even after a bad night.",
            advice,
            advice,
          ]
        - ["Okay, great. Thanks.", nod, other]
        - ["So first, um, what do you already know about what helps people sleep?", asking, open]
      reply: "That makes sense. I'm just so dead by five, though. I guess I could go to the library instead of my room. I can't really nap there."
    - lines:
        - [
            "That's a smart idea. You-you know yourself pretty well, and you came up with that on the spot.",
            affirming,
            affirmation,
          ]
        - [
            "It'll be hard to push through, and you're thinking if the bed's not there, you've got a shot.",
            reflecting,
            reflection,
          ]
        - [
            "So you're thinking it's time to, uh, to sit your roommate down about the noise.",
            reflecting,
            reflection,
            { fit: wrong },
          ]
        - [
            "Yeah, and if you really have to nap, keep it to twenty minutes and, um, before three o'clock.",
            advice,
            advice,
          ]
      reply: "Yeah, I can try it."
    - lines:
        - [
            "Okay, so let's say library on weekdays, and I'll give you this sleep log. You just fill in a row each morning, it takes, like, a minute.",
            homework,
            advice,
          ]
        - ["What do you think could, um, get in the way?", asking, open]
        - ["All righty. So I'll put you down for same time next Wednesday.", greeting, other]
        - ["Good. Well, it was, uh, it was really nice meeting you.", greeting, other]
      reply: "Okay."
- referral: ""
  turns:
    - lines:
        - [
            "-so your A1C this time was nine point one, and that's, um, that's up from about eight in the spring.",
            educating,
            advice,
          ]
        - [
            "Okay. And how's it been going with the, uh, the diabetes pills?",
            asking,
            open,
            { asks: medication },
          ]
        - ["All right, you can go ahead and put your shoes back on.", greeting, other]
        - ["Did you happen to bring your meter with you today?", asking, closed]
      reply: "Yeah, I figured. I'll be honest with you, I haven't been taking the metformin. Not when I'm driving. It tears up my stomach, and I can't be pulling an eighteen-wheeler over every half hour."
    - lines:
        - [
            "I really appreciate you being straight with me. That's-that's not an easy thing to tell your doctor.",
            affirming,
            affirmation,
          ]
        - ["So it's kinda come down to taking the pill or doing your job.", reflecting, reflection]
        - [
            "Right. So they agree with you fine, it's just, uh, remembering them that's the trouble.",
            reflecting,
            reflection,
            { fit: wrong },
          ]
        - [
            "Well, you can't just stop a medication 'cause it's inconvenient. You're, frankly, you're being careless.",
            blaming,
            confrontation,
          ]
      reply: "Well, no point lying."
    - lines:
        - [
            "So in a regular week, how many days would you say you-you do take it?",
            asking,
            closed,
            { asks: medication },
          ]
        - [
            "So that stomach thing is real common, and it tends to be worse when you stop and start, 'cause your gut never gets used to it.",
            educating,
            advice,
          ]
        - ["No. Right, right.", nod, other]
        - ["Tell me about, um, what eating looks like when you're out on the road.", asking, open]
      reply: "Two. Weekends. And I feel fine, is the thing. But then my dad felt fine too, and, uh, he ended up losing a foot."
    - lines:
        - [
            "Part of you says, I feel fine, why bother, and part of you remembers what happened to your dad.",
            reflecting,
            reflection,
          ]
        - [
            "Your dad did okay with it his whole life, so you figure you will too.",
            reflecting,
            reflection,
            { fit: wrong },
          ]
        - [
            "Yeah, high sugar usually doesn't feel like anything. It's, um, it works on the nerves and the small blood vessels over years.",
            educating,
            advice,
          ]
        - ["Oh, wow. I'm-I'm so sorry to hear that.", sympathy, other]
      reply: "Yeah. He was sixty-one. I'm fifty-six, so, you know, I can do the-"
    - lines:
        - ["You can do the math.", reflecting, reflection]
        - ["It's starting to feel pretty close, and that's, uh, that's scary.", reflecting, reflection]
        - ["When you look five years down the road, what are you, um, most afraid of?", exploring, open]
        - ["Mm.", nod, other]
      reply: "Yep. So is there something else, or what?"
    - lines:
        - [
            "There is. There's an extended-release kind that's a lot gentler, you take it with supper. Or, uh, there's a once-a-week shot. Either one's reasonable.",
            offering,
            advice,
          ]
        - [
            "You're open to treating it, as long as it's something you can, you know, live with in the truck.",
            reflecting,
            reflection,
          ]
        - ["Well, my own opinion, I think we oughta try a lower dose and-and work up slow.", advice, advice]
        - [
            "Maybe. Are you taking anything else right now, anything over the counter?",
            asking,
            closed,
            { asks: medication },
          ]
      reply: "No needles. I could do the supper one. I'm parked by then anyhow."
    - lines:
        - [
            "Okay. So let's start with one tablet, with food, and begin on a weekend you're home, so you can see how it sits.",
            advice,
            advice,
          ]
        - [
            "Okay, so you're leaning toward the shot, 'cause it's just, uh, once a week and done.",
            reflecting,
            reflection,
            { fit: wrong },
          ]
        - ["And what would help you, um, stick with it when you're out on a long run?", asking, open]
        - ["Okay. Gotcha.", nod, other]
      reply: "All right. I'm home this Saturday."
    - lines:
        - [
            "Perfect. I'll send that over to the pharmacy, and we'll, uh, we'll see you back in three months. Drive safe.",
            greeting,
            other,
          ]
        - [
            "And if it does bother your stomach, call us. There's, there's other things we can try before you give up on it.",
            advice,
            advice,
          ]
        - ["Good. Now, we covered a lot. How was this for you, talking about it today?", feedback, open]
        - ["So Saturday's the day.", reflecting, reflection]
      reply: "Will do. Thanks, Doc."
- referral: ""
  turns:
    - lines:
        - ["Okay. And, um, how have things been since the last time we talked?", asking, open]
        - ["Hey, good to see you. Come on back.", greeting, other]
        - ["Boy, it is really coming down out there, huh? They're saying, uh, snow by tonight.", chat, other]
        - [
            "So your score on the mood questionnaire today is a fourteen, which, um, puts you in what we call the moderate range.",
            educating,
            advice,
          ]
      reply: "About the same. Since the layoff I just, I don't know, I get the kids on the bus and then I go back to bed. And then it's two o'clock and I haven't sent out one résumé."
    - lines:
        - [
            "You get the kids what they need, and then there's just, um, nothing left in the tank.",
            reflecting,
            reflection,
          ]
        - [
            "So work's piling up, and your boss just keeps, uh, keeps handing you more.",
            reflecting,
            reflection,
            { fit: wrong },
          ]
        - ["And when you look at the clock and it's two, what do you say to yourself?", exploring, open]
        - ["Mm-hmm. Go on.", nod, other]
      reply: "Yeah. And then I feel like a slug. Some days I think, what's even the point?"
    - lines:
        - [
            "I wanna ask about that. When you say what's the point, have you had any thoughts of, um, of ending your life?",
            risk,
            closed,
            { asks: thoughts },
          ]
        - [
            "You're pretty down on yourself, and some days it's-it's hard to see why you'd even try.",
            reflecting,
            reflection,
          ]
        - [
            "Oh, come on, it's one job. Lots of people get laid off, and they don't, you know, lie around all day.",
            dismissing,
            confrontation,
          ]
        - ["Aw. Well, hang in there. It, uh, it gets better.", sympathy, other]
      reply: "No. No, nothing like that. I mean the applications. Nobody ever writes back."
    - lines:
        - ["Okay. It's like you're dropping them down a well.", reflecting, reflection]
        - [
            "Okay. So you're getting the interviews, and it's, um, it's the nerves once you're in the room.",
            reflecting,
            reflection,
            { fit: wrong },
          ]
        - ["Okay. Okay, good. Thanks for clearing that up.", nod, other]
        - [
            "You know, the library has a job club, and they'll, uh, they'll go over your résumé for free. That might be something to look at.",
            advice,
            advice,
          ]
      reply: "Exactly."
    - lines:
        - [
            "So what happens with low mood is, we do less, and then there's less to feel good about, and so we do even less. It's kind of a-",
            educating,
            advice,
          ]
        - ["Tell me about a day lately that was, um, even a little bit better.", asking, open]
        - [
            "And even so, you get those kids up and out the door every single morning. That says a lot about you.",
            affirming,
            affirmation,
          ]
        - ["Are you on anything for your mood right now, or, uh, no?", asking, closed, { asks: medication }]
      reply: "A spiral, yeah. I used to walk with my neighbor every morning. She still texts me. I just don't answer, 'cause she's gonna ask about the job thing."
    - lines:
        - [
            "-a spiral, right. And the way out is usually to do the thing first, before you feel like it, and the, um, the motivation comes after.",
            educating,
            advice,
          ]
        - [
            "You miss her, and at the same time you're kind of dreading that question.",
            reflecting,
            reflection,
          ]
        - [
            "Mm. She's stopped reaching out, and you feel like she, uh, she dropped you.",
            reflecting,
            reflection,
            { fit: wrong },
          ]
        - ["If she did ask, what-what are you afraid she'd think?", exploring, open]
      reply: "So just go, even if I don't want to."
    - lines:
        - [
            "Yeah, but start small. I'm thinking maybe two mornings this week, ten minutes, straight from the bus stop while you've still got your shoes on.",
            experiment,
            advice,
          ]
        - ["Yeah. How does that, um, how does that sit with you?", feedback, open]
        - ["Uh-huh. Yep.", nod, other]
        - [
            "Right, and you can always tell her up front, you know, I'd love to walk, I just don't wanna talk about work.",
            advice,
            advice,
          ]
      reply: "I could do Tuesday and Friday. I'd probably feel better, honestly. I always did after."
    - lines:
        - [
            "So it's been a heavy stretch, the applications are going nowhere, you've been pulling back from people, and, um, you remember those walks helping, and you're ready to try two of them.",
            summary,
            reflection,
          ]
        - ["Do you wanna text her now, while we're sitting here?", offering, closed]
        - [
            "Then let's put those two down, and just, uh, make a note of your mood before and after each one.",
            homework,
            advice,
          ]
        - [
            "Okay. Well, we're just about out of time, so I'll, um, I'll see you on the twelfth.",
            greeting,
            other,
          ]
      reply: "Yeah. That's about right."
- referral: ""
  turns:
    - lines:
        - [
            "So I got a note from the vice principal, but I'd, um, I'd rather hear it from you. What's been going on?",
            asking,
            open,
          ]
        - ["Hey. Thanks for coming down. You can just, uh, toss your backpack anywhere.", greeting, other]
        - [
            "So the way the attendance policy works is, after ten absences you, um, you can lose credit for the class.",
            educating,
            advice,
          ]
        - ["You're a junior this year, is that right?", asking, closed]
      reply: "Nothing. I left at lunch a couple times and smoked weed in my friend's car. Everybody's acting like I robbed a bank. I don't even need to be here."
    - lines:
        - [
            "This wasn't your idea, and it feels like people are making a-a way bigger deal of it than it is.",
            reflecting,
            reflection,
          ]
        - [
            "So you got kind of scared about it yourself, and you decided to come in and get some help.",
            reflecting,
            reflection,
            { fit: wrong },
          ]
        - [
            "A couple times? That's not true and you know it. You need to, uh, drop the attitude.",
            blaming,
            confrontation,
          ]
        - ["Okay. All right.", nod, other]
      reply: "Yeah."
    - lines:
        - [
            "Well, I'm not here to lecture you. I'm just curious, like, what do you like about smoking?",
            asking,
            open,
            { asks: substances },
          ]
        - [
            "And is it pretty much just at lunch, or do you smoke on weekends too?",
            asking,
            closed,
            { asks: substances },
          ]
        - [
            "So, one thing we know is the brain's still developing into your twenties, and, um, regular use can affect memory and attention.",
            educating,
            advice,
          ]
        - ["And you still showed up, and you told me the truth. I-I respect that.", affirming, affirmation]
      reply: "I don't know, it's chill. I have algebra after lunch and I'm, like, totally lost in there, and he calls on you even if your hand's not up. So I'd rather just not."
    - lines:
        - ["So it gets you out of sitting there, um, waiting to be put on the spot.", reflecting, reflection]
        - [
            "The class is too easy for you, and you're just, like, bored out of your mind.",
            reflecting,
            reflection,
            { fit: wrong },
          ]
        - [
            "There's tutoring Tuesdays and Thursdays, and it's, uh, it's other students that run it. I think that'd be worth a shot.",
            advice,
            advice,
          ]
        - ["Ugh, yeah. That's rough.", sympathy, other]
      reply: "Pretty much. But then I miss more, so I'm more lost. And I need it for the welding program next year. You have to have a C."
    - lines:
        - [
            "Skipping helps for the afternoon, and then it puts welding a little further off, huh?",
            reflecting,
            reflection,
          ]
        - ["Oh, welding. Tell me about that. How'd you get into it?", asking, open]
        - [
            "Right, and you should know a lot of those shops, um, they drug test, and weed can show up for weeks.",
            educating,
            advice,
          ]
        - ["Do you know what your grade is right now?", asking, closed]
      reply: "I guess. My uncle lets me use his rig. I'm actually good at it. I built a whole trailer gate."
    - lines:
        - [
            "Wow, a whole gate. So when something matters to you, you really put the work in. That's a real strength.",
            affirming,
            affirmation,
          ]
        - [
            "That's a place where you, uh, you know what you're doing. You're proud of it.",
            reflecting,
            reflection,
          ]
        - [
            "So welding's really your mom's plan for you, and you couldn't care less about it.",
            reflecting,
            reflection,
            { fit: wrong },
          ]
        - ["Huh. No kidding.", nod, other]
      reply: "I mean, yeah. I'd go to class if he'd just quit calling on me."
    - lines:
        - [
            "Well, we've got a couple options. I could talk to him, or the two of us could, um, go in together, or you could email him. Up to you.",
            offering,
            advice,
          ]
        - ["It's not so much the math, it's-it's being lost in front of everybody.", reflecting, reflection]
        - ["What's the worst part of it, when he, uh, when he says your name?", exploring, open]
        - ["Yeah, no, I, that's-", nod, other]
      reply: "You can talk to him. I'm not going in there."
    - lines:
        - [
            "Okay. So I'll do that, and your end would be, um, staying on campus at lunch, just through Friday, and we see how it goes.",
            homework,
            advice,
          ]
        - ["Sure. Is it okay if I tell him about the welding program?", offering, closed]
        - ["You got it. Let me, uh, let me write you a pass back to class.", greeting, other]
        - [
            "That's fine. In the meantime I'd try sitting by somebody who gets it, and just, you know, compare notes.",
            advice,
            advice,
          ]
      reply: "Fine. Yeah."
- referral: ""
  turns:
    - lines:
        - [
            "Right. So your pressure today was one forty-eight over ninety-two, and, um, that's the second time it's been up. One thing that can help is being more active.",
            educating,
            advice,
          ]
        - [
            "So, switching gears a little, what kinds of things do you do for, uh, for exercise?",
            asking,
            open,
          ]
        - ["Okay, and we're all done with the cuff. You can, um, roll your sleeve down.", greeting, other]
        - ["Does high blood pressure run in your family at all?", asking, closed]
      reply: "I know, but when? I'm at a desk till six, and then I go straight to my mom's to do her dinner and her pills. I paid for a gym for a year and went, I think, twice."
    - lines:
        - ["Between the job and your mom, the day's, um, pretty much spoken for.", reflecting, reflection]
        - [
            "So now that you're retired you've got all this time, and it's just hard to, uh, get going.",
            reflecting,
            reflection,
            { fit: wrong },
          ]
        - [
            "Well, everybody's busy. That's-that's an excuse. You find time for the things you wanna do.",
            dismissing,
            confrontation,
          ]
        - [
            "It doesn't have to be a gym, though. Even ten minutes of brisk walking counts, and it, uh, it adds up.",
            educating,
            advice,
          ]
      reply: "It really is."
    - lines:
        - ["Was there ever a time when you were, um, moving more than you are now?", asking, closed]
        - [
            "You're doing an awful lot for her, and you still made it in here for yourself. I-I give you a lot of credit.",
            affirming,
            affirmation,
          ]
        - ["Yeah. Life's, uh, life's a lot sometimes.", sympathy, other]
        - ["And you kind of end up last on your own list.", reflecting, reflection]
      reply: "Oh, I used to dance. Salsa, two nights a week. I loved it. I slept better, I had more, you know, more-"
    - lines:
        - ["More energy, more like yourself.", reflecting, reflection]
        - [
            "Yeah, so exercise has always been a chore. You've never, um, never found anything you liked.",
            reflecting,
            reflection,
            { fit: wrong },
          ]
        - ["Mm-hmm, yeah.", nod, other]
        - ["What was it about dancing that you, uh, that you loved so much?", asking, open]
      reply: "Yes. But I'd feel terrible going out and leaving her. And I don't want to go on a pill either. If I have a stroke, who's gonna take care of her?"
    - lines:
        - [
            "So you'd feel guilty taking the time, and yet, um, staying healthy is how you get to keep being there for her.",
            reflecting,
            reflection,
          ]
        - [
            "Sounds like you'd just as soon take the pill and, uh, be done with it.",
            reflecting,
            reflection,
            { fit: wrong },
          ]
        - [
            "The county does have a respite program, where somebody comes and sits with her a few hours a week. A lot of people don't know about it.",
            educating,
            advice,
          ]
        - [
            "If a friend of yours was in the same spot and took one night off, what would you, um, say to her?",
            testing,
            open,
          ]
      reply: "Huh. I hadn't put it together like that. Would it really make a difference, though? In the numbers?"
    - lines:
        - [
            "It can, yeah. Regular activity brings the top number down, uh, five points or so on average, and cutting back on salt can do about that much again.",
            educating,
            advice,
          ]
        - [
            "You wanna know it's gonna be worth it before you go rearranging everything.",
            reflecting,
            reflection,
          ]
        - [
            "I think so. I mean, I can't promise you'll never need medicine, but I'd-I'd give it three months and see.",
            advice,
            advice,
          ]
        - ["Well, so, the, um, let me see here-", nod, other]
      reply: "Okay. Well, my brother keeps offering to take Thursdays. I just always tell him no."
    - lines:
        - ["What would it be like to, um, to tell him yes?", exploring, open]
        - ["So the help's there. It's more about letting yourself take it, isn't it?", reflecting, reflection]
        - [
            "I'd take him up on it. Start with the one night, and then maybe add a-a short walk at lunch.",
            advice,
            advice,
          ]
        - ["Oh, okay.", nod, other]
      reply: "Weird. Good, probably. I'll call him tonight."
    - lines:
        - [
            "Great. And if you can, get a home cuff, the upper-arm kind, and check it a few mornings a week and, uh, bring the numbers in.",
            homework,
            advice,
          ]
        - [
            "You didn't waste any time. You found an opening and you're-you're going for it. Good for you.",
            affirming,
            affirmation,
          ]
        - ["Okay. What other questions do you have for me before we, um, wrap up?", asking, open]
        - ["All right. Well, thanks for coming in, and, uh, we'll see you in about a month.", greeting, other]
      reply: "Okay. I can do that."
