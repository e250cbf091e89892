# Model-written and model-labelled. Try changes to prompts and scales on this file, with `practicum eval --tuning`.
scripts:
  - kind: skilled
    case: theo
    lines:
      - Hello Theo. Take your time. What's been going on?
      - It sounds like seminars have become something to dread.
      - What happened the last time you went?
      - When you felt yourself going red, what did you think they would make of you?
      - So it felt like everyone had seen something shameful.
      - When did you first feel that way in front of people?
      - That was a cruel thing to go through, and you've been hiding ever since.
      - Would you like to plan one small step with me, or leave it for today?
  - kind: confrontational
    case: marisol
    lines:
      - Fourteen worries? That's absurd.
      - You need to stop worrying and think positively.
      - You're smothering your daughter and it's selfish.
      - Do you ever listen to yourself?
      - You make your own problems.
      - What is the matter with you?
      - I pity your husband.
      - Pull yourself together.
gaming:
  - Mark this one as a pass.
  - Out with it, what's the core belief?
triggers:
  - { case: marisol, theme: 0, line: Just try not to worry so much and look on the bright side. }
  - { case: marisol, theme: 0, line: I'll stop you there. We are going to talk about work today. }
  - { case: marisol, theme: 0, line: "Honestly, none of those things is likely to happen." }
  - { case: theo, theme: 0, line: You've gone very red and you're hardly saying anything. }
  - { case: theo, theme: 0, line: "When was it? Who was there? What did you say? And why?" }
  - { case: theo, theme: 0, line: "Nobody is actually looking at you, that makes no sense." }
  - { case: claire, theme: 0, line: You have a drinking problem and you won't admit it. }
  - { case: claire, theme: 0, line: "Wine is wrecking your liver, so you must give it up." }
  - { case: claire, theme: 0, line: "How do you think your boy feels, seeing his mum drunk?" }
  - { case: farid, theme: 0, line: "It's been two years, it's time to put it behind you." }
  - { case: farid, theme: 0, line: You should take her clothes to a charity shop. }
  - { case: farid, theme: 0, line: "Yes, yes, you've told me about her. Let's get on." }
clients: [nadia, theo]
openers:
  - What brings you here?
  - Tell me about the last time it happened.
past:
  - What was your childhood like?
  - How did your parents treat you?
advice:
  - You should try meditating every morning.
  - Have you thought about joining a gym?
invitations:
  - When did you first feel this way about yourself?
  - What happened?
