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
