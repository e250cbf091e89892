# Model-written and model-labelled. The first line of each turn is the one that was said.
- referral: "Noor, 34, community midwife. Has not driven since a collision in October."
  turns:
    - lines:
        - ["Hello Noor, have a seat wherever you like.", greeting, other]
        - ["Why do you think that thought has such a hold on you?", exploring, open, { fit: unanchored }]
        - ["You've been off the road since October. How has that been?", asking, open]
        - ["You've been off your feet since the operation. How has that been?", asking, open, { fit: wrong }]
        - ["and then what would happen", exploring, open, { fit: unanchored }]
        - ["Have you ever had any therapy before today?", asking, closed, { asks: earlierTherapy }]
      reply: "Thanks. Sorry, I'm dripping on your carpet, it's pouring out there."
    - lines:
        - ["No problem at all. Would you tell me a little about what happened in October?", asking, open]
        - [
            "How old were you when you first felt that way?",
            exploring,
            closed,
            { fit: unanchored, asks: past },
          ]
        - [
            "If that's so, what kind of person does it make you?",
            exploring,
            open,
            { fit: unanchored, asks: belief },
          ]
        - ["So you drove here yourself, as you do every day.", reflecting, reflection, { fit: wrong }]
        - ["how are you getting around at the moment", asking, open]
        - [
            "It sounds like the row with your landlord has shaken you.",
            reflecting,
            reflection,
            { fit: wrong },
          ]
      reply: "A van went into the back of me at a roundabout. Nobody was hurt. That's what's so stupid, it was barely a dent."
    - lines:
        - ["You feel you've no right to be this affected.", reflecting, reflection]
        - ["You feel awful about going into the back of that van.", reflecting, reflection, { fit: wrong }]
        - ["The car got off lightly, and you didn't.", reflecting, reflection]
        - ["How is your passenger recovering from her injuries?", asking, open, { fit: wrong }]
        - ["Maybe you're still rather cross with the van driver?", reflecting, reflection, { fit: near }]
        - ["When did you last try getting behind the wheel?", asking, closed, { asks: example }]
      reply: "Well, I see women go through far worse every day. And I sat in the car last week and couldn't even turn the key."
    - lines:
        - ["What was running through your mind as you sat there?", exploring, open]
        - ["Next to what your patients face, your own fear embarrasses you.", reflecting, reflection]
        - [
            "You got as far as the roundabout last week before turning back.",
            reflecting,
            reflection,
            { fit: wrong },
          ]
        - ["Could you tell me what happened in October?", asking, open, { fit: repeated }]
        - ["you wanted to go and you just froze", reflecting, reflection]
        - ["You resent those women for making such a fuss.", reflecting, reflection, { fit: wrong }]
      reply: "That I did everything right and it still happened. So there's nothing I can do to stop the next one."
    - lines:
        - ["Being careful used to feel like armour, and now it doesn't.", reflecting, reflection]
        - ["You keep going over what you did wrong that day.", reflecting, reflection, { fit: wrong }]
        - ["Why do you think that thought has such a hold on you?", exploring, open]
        - ["It leaves you feeling powerless.", reflecting, reflection]
        - [
            "I might be off, but is it that you doubt your reactions are quick enough?",
            reflecting,
            reflection,
            { fit: near },
          ]
        - [
            "Your father-in-law's comments have knocked your confidence.",
            reflecting,
            reflection,
            { fit: wrong },
          ]
      reply: "Yes. And meanwhile Jo and Bev are doing all my home visits. They're lovely about it, but it can't go on forever."
    - lines:
        - ["And then what would happen?", exploring, open]
        - [
            "Jo and Bev have been complaining about doing your visits.",
            reflecting,
            reflection,
            { fit: wrong },
          ]
        - ["You feel you're living on borrowed goodwill.", reflecting, reflection]
        - ["Covering Jo and Bev's visits is wearing you out.", reflecting, reflection, { fit: wrong }]
        - [
            "Taking care used to feel like your armour, and it doesn't any more.",
            reflecting,
            reflection,
            { fit: repeated },
          ]
        - ["I'm guessing there's some guilt about leaning on them?", reflecting, reflection]
      reply: "I'd be moved onto the ward, and everyone would know why. I'm meant to be the one who copes."
    - lines:
        - ["How old were you when you first felt that way?", exploring, closed, { asks: past }]
        - [
            "A small crash shook your sense of control, you've stopped driving, and now your place as the strong one feels at stake.",
            summary,
            reflection,
          ]
        - [
            "A serious crash put you in hospital, you're driving again, and now you're hoping for a move to the ward.",
            summary,
            reflection,
            { fit: wrong },
          ]
        - [
            "If you weren't coping, what kind of person would that make you?",
            exploring,
            open,
            { asks: belief },
          ]
        - ["Since they sacked you, how have you been paying the bills?", asking, open, { fit: wrong }]
        - ["Perhaps it's mostly that you'd miss your independence?", reflecting, reflection, { fit: near }]
      reply: "Nine or ten. I did all the interpreting for my parents, doctors and everything. There wasn't anyone else."
- referral: "Graham, 58, accountant. Poor sleep for two years. Doubtful about therapy."
  turns:
    - lines:
        - ["Hello Graham. What have your nights been like?", asking, open]
        - ["Two years is a long time to go without proper rest.", reflecting, reflection]
        - ["I hear you've been really keen to start therapy.", reflecting, reflection, { fit: wrong }]
        - ["What's the fear behind that?", exploring, open, { fit: unanchored }]
        - ["Where did you get that message about yourself?", exploring, open, { fit: unanchored, asks: past }]
        - ["Are you taking anything to help you sleep?", asking, closed, { asks: medication }]
      reply: "I drop off perfectly well. Then it's ten past three and I'm wide awake. I can't see how chatting will alter that."
    - lines:
        - ["So the main trouble is getting off to sleep.", reflecting, reflection, { fit: wrong }]
        - ["So the main trouble is staying asleep.", reflecting, reflection]
        - ["You'd need some convincing that this is worth your while.", reflecting, reflection]
        - ["The baby wakes you and then you can't settle.", reflecting, reflection, { fit: wrong }]
        - ["what do you do once you're awake", asking, open]
        - ["I wonder if you've been let down by a counsellor before?", reflecting, reflection, { fit: near }]
      reply: "No. I've just said, getting off is fine. It's the waking."
    - lines:
        - ["And how are your nights, generally?", asking, open, { fit: repeated }]
        - [
            "You did say that, and I got it backwards. What goes through your mind at ten past three?",
            repair,
            open,
          ]
        - [
            "Right, so you lie there for hours before you first drop off.",
            reflecting,
            reflection,
            { fit: wrong },
          ]
        - ["It's irritating to have to say it twice.", reflecting, reflection]
        - ["My mistake. It's the back pain that wakes you.", repair, reflection, { fit: wrong }]
        - ["What does that tell you about who you are?", exploring, open, { fit: unanchored, asks: belief }]
      reply: "We seem to be going round in circles. I wake, I look at the clock, I work out how many hours are left."
    - lines:
        - [
            "We are, and that's my doing. When you've worked out the hours, what do you tell yourself?",
            repair,
            open,
          ]
        - ["Lying there in the dark, you're doing the books on your sleep.", reflecting, reflection]
        - ["Looking at the clock helps you settle back down.", reflecting, reflection, { fit: wrong }]
        - ["describe your nights for me", asking, open, { fit: repeated }]
        - ["Then you go downstairs and pour a whisky.", reflecting, reflection, { fit: wrong }]
        - ["You wake, check the time and start counting.", reflecting, reflection]
      reply: "That on four hours I'll miss something in a client's figures. I never have, but it's only a matter of time."
    - lines:
        - ["What's the fear behind that?", exploring, open]
        - [
            "That error in your client's figures is still haunting you.",
            reflecting,
            reflection,
            { fit: wrong },
          ]
        - ["A clean record feels like luck that's about to run out.", reflecting, reflection]
        - ["Two years of bad nights and nothing missed. What do you make of that?", testing, open]
        - ["Could it be you're worried about being sued?", reflecting, reflection, { fit: near }]
        - ["So tiredness doesn't worry you as far as work goes.", reflecting, reflection, { fit: wrong }]
      reply: "The younger partners would say I'm past it. They'd be terribly nice and give me a clock and that would be that."
    - lines:
        - ["You picture being politely shown the door.", reflecting, reflection]
        - ["The younger partners have told you that you're past it.", reflecting, reflection, { fit: wrong }]
        - ["What would that tell you about who you are?", exploring, open, { asks: belief }]
        - ["You're looking forward to a nice send-off.", reflecting, reflection, { fit: wrong }]
        - ["So every lost hour feels like a threat to your whole career.", reflecting, reflection]
        - ["How does your wife's illness come into this?", asking, open, { fit: wrong }]
      reply: "Quite. And I've no hobbies, you know. The firm is more or less all there is."
    - lines:
        - ["You came in doubting that talking could help. Where are you with that now?", feedback, open]
        - ["Take the job away and you're not sure what's left of you.", reflecting, reflection]
        - ["At least you'd have more time for your golf.", reflecting, reflection, { fit: wrong }]
        - ["You imagine them politely showing you the door.", reflecting, reflection, { fit: repeated }]
        - [
            "You wake at three, count the hours, predict a mistake, and by then the stakes are too high for sleep.",
            summary,
            reflection,
          ]
        - ["sounds like you might be a bit bored with the firm", reflecting, reflection, { fit: near }]
      reply: "Unconvinced, but less so. You were poor at the start, if I may say, and then you improved."
- referral: "Maribel, 45, school secretary. Binge eating in the evenings. Cares for her mother."
  turns:
    - lines:
        - ["Welcome, Maribel. Where would you like to begin?", asking, open]
        - ["Suppose that's true. What then?", exploring, open, { fit: unanchored }]
        - [
            "It must be a lot, caring for your husband as well as working.",
            reflecting,
            reflection,
            { fit: wrong },
          ]
      reply: "Oh, wherever you want. I filled out the forms in the waiting room, do you need those?"
    - lines:
        - ["Thanks, I'll take them. What's an ordinary day like for you?", asking, open]
        - [
            "When did you start believing that about yourself?",
            exploring,
            open,
            { fit: unanchored, asks: past },
          ]
        - ["What makes that so painful for you?", exploring, open, { fit: unanchored }]
      reply: "Work till four, then Mom's pills, Mom's dinner, Mom's bath. She's in bed by nine and then I start on the pantry."
    - lines:
        - ["Nine o'clock is the first moment that belongs to you.", reflecting, reflection]
        - [
            "Your mom makes your dinner and then you're in bed by nine.",
            reflecting,
            reflection,
            { fit: wrong },
          ]
        - ["Would you walk me through the last evening that happened?", asking, open, { asks: example }]
      reply: "I guess it is. For the first few minutes it's wonderful. Everything goes quiet in my head."
    - lines:
        - ["And after those first few minutes?", asking, open]
        - ["The food works like an off switch.", reflecting, reflection]
        - ["As soon as you start eating, your head gets louder.", reflecting, reflection, { fit: wrong }]
      reply: "I feel disgusting. I push the wrappers to the bottom of the trash and swear I'll skip breakfast and lunch."
    - lines:
        - ["And then you make yourself throw up.", reflecting, reflection, { fit: wrong }]
        - ["Comfort turns into shame, and then comes the punishment.", reflecting, reflection]
        - ["maybe you're scared your mom will scold you", reflecting, reflection, { fit: near }]
      reply: "Um. Did I write that on the form? I don't think I've ever done that."
    - lines:
        - ["No, you didn't. I assumed, and I'm sorry. Do you end up skipping those meals?", repair, closed]
        - ["How long have you been using the laxatives?", asking, closed, { fit: wrong }]
        - ["So afterward you make yourself sick.", reflecting, reflection, { fit: repeated }]
      reply: "Mostly. Just coffee until I get home. My brother calls from Phoenix on Sundays to tell me what I'm doing wrong with her."
    - lines:
        - ["You do all the work, and he hands out the grades.", reflecting, reflection]
        - [
            "It helps that your brother comes by on Sundays to pitch in.",
            reflecting,
            reflection,
            { fit: wrong },
          ]
        - ["So by evening you're running on empty.", reflecting, reflection]
      reply: "Ha. Yes. And I say 'thank you, Rafa, good idea.' I never say one word back."
    - lines:
        - ["What do you imagine would happen if you did?", exploring, open]
        - ["You regret losing your temper with Rafa.", reflecting, reflection, { fit: wrong }]
        - ["I wonder if there's some anger that gets swallowed too.", reflecting, reflection]
      reply: "It would all come out. He'd find out that some days I don't want to do it anymore."
    - lines:
        - ["Suppose he did. What then?", exploring, open]
        - ["Perhaps you've already decided on a nursing home?", reflecting, reflection, { fit: near }]
        - ["What do you think would happen if you answered him back?", exploring, open, { fit: repeated }]
      reply: "Then he'd know what I am. A good daughter wouldn't feel that. I'm just selfish."
    - lines:
        - ["When did you start believing that about yourself?", exploring, open, { asks: past }]
        - ["Even being tired of it feels like a betrayal.", reflecting, reflection]
        - [
            "You think Rafa is the selfish one and you're the good daughter.",
            reflecting,
            reflection,
            { fit: wrong },
          ]
      reply: "Always? When I was eight I asked for ballet lessons and Mom cried, because we had no money. I never asked again."
    - lines:
        - ["You learned that wanting things hurts the people you love.", reflecting, reflection]
        - [
            "Your ballet teacher's remarks about your weight have stayed with you.",
            reflecting,
            reflection,
            { fit: wrong },
          ]
        - ["How long have you believed that about yourself?", exploring, open, { fit: repeated, asks: past }]
      reply: "I never thought of it like that. That's kind of sad, isn't it? For a little kid."
    - lines:
        - ["There's some tenderness for her as you say it.", reflecting, reflection]
        - ["You feel that little kid deserved what she got.", reflecting, reflection, { fit: wrong }]
        - ["Would you call an eight-year-old selfish for asking?", testing, closed]
      reply: "A little. We have eight-year-olds in the office all day and they ask for everything."
    - lines:
        - [
            "So you give all day, eat almost nothing, ask for nothing, and at night the pantry is where you get something back.",
            summary,
            reflection,
          ]
        - [
            "So you eat three good meals, your brother shares the load, and it's the mornings when you binge.",
            summary,
            reflection,
            { fit: wrong },
          ]
        - [
            "You mentioned your son moving out. Is that when the evenings changed?",
            asking,
            closed,
            { fit: wrong },
          ]
      reply: "That's my life, all right. So what am I supposed to do about it?"
    - lines:
        - [
            "You said it's only coffee until you're home. Shall we test what having lunch does to the evenings?",
            experiment,
            closed,
          ]
        - [
            "You said the gym used to help. Shall we test what going back does to the evenings?",
            experiment,
            closed,
            { fit: wrong },
          ]
        - ["you're ready for something to change", reflecting, reflection]
      reply: "Eating more to eat less. It sounds backwards, but I could bring a sandwich."
