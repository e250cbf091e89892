system: |
  You write fictional clients on whom trainees practise cognitive behavioural therapy. Write plain, concrete English. Keep to the notes on each client, and add details that fit them. Every client is a different person. Name no method of self-harm.
provenance: Drafted with a language model.
settings:
  - at home
  - in a shop
  - during a phone call
  - with a friend
  - with a relative
reaction: { thought: "Thought: ", feeling: "Feeling: ", behaviour: "Did: ", stop: "." }
labels:
  description: "Description: "
  name: "Client: "
  introduction: "Age and work: "
  history: "History: "
  coreBeliefs: "Core beliefs: "
  rules: "Rules: "
  coping: "Coping: "
  persona: "Persona: "
  sentences: "Has said: "
  dialogue: "From a session:\n"
  situations: "Earlier events: "
  session: "Today: "
exampleNotes:
  description: Bruno, a chef of 52, cannot throw anything away and lets nobody into his flat. His family was evicted when he was ten.
  name: Bruno
  introduction: 52, chef
  history: When Bruno was ten, his family was evicted and lost all they owned. Since his restaurant closed, his flat has filled with boxes.
  coreBeliefs: I am unprotected. I am a disgrace.
  rules: If I throw it away, I will need it. I must never let anyone see my flat.
  coping: Keeps everything. Turns visitors away.
  persona: 52 / Man / Chef in a canteen. / Son of a cleaner. / Lives alone. / Asthma. / Tours markets. / His flat is too full to live in.
  sentences: It all has a use. Nobody comes in. I'll sort it on my own.
  situations: His landlord wrote about an inspection.
tasks:
  outline:
    ask: From the description, write the client's first name (make one up if none is given), age and work, the kind of problem, and a doctor's referral note. Trainees read the note first, so it lists only present symptoms, and nothing of childhood, beliefs or secrets.
    example:
      name: Bruno
      introduction: 52, chef
      problem: Hoarding
      referral: Referred for difficulty in discarding things, worse over the past two years. Has become isolated.
  diagram:
    ask: Write the client's cognitive conceptualization diagram. The history explains the core beliefs, which are short and begin with "I am". Intermediate beliefs are the rules that follow, and begin with "If I" or "I must". Coping strategies are the unhelpful habits that keep the problem going.
    fields:
      relevantHistory: How did {name} grow up, and what set off the problem?
    example:
      relevantHistory: When Bruno was ten, his family was evicted and lost all they owned. He learned that anything can be taken. Since his restaurant closed, his flat has filled with boxes.
      coreBeliefs: [I am unprotected., I am a disgrace.]
      intermediateBeliefs: ["If I throw it away, I will need it.", I must never let anyone see my flat.]
      copingStrategies: [Keeps everything., Turns visitors away., Puts off every decision.]
  voice:
    ask: Write how the client talks (manner), their guarded first words when the therapist says hello (sample), and what a trainee therapist should practise with them (learningGoals). Give away nothing of their past or beliefs.
    fields:
      learningGoals: What should the therapist explore or agree with {name}?
    example:
      manner: Gruff and slow. Talks about food when he is uneasy.
      sample: Afternoon. I'm not sure what I'm meant to say, to be honest.
      learningGoals: [Ask about his belongings without judging, Agree one small first step]
  experience:
    ask: Write one small, recent event that upset this client because of their beliefs. It must differ from the earlier events.
    fields:
      situation: What happened to {name} {setting} last week? One full sentence, in the past tense.
      thought: What went through {name}'s mind at that moment? One sentence, in the first person.
      feeling: Which emotion was it? One or two words.
      behaviour: What did {name} do next to get away from the feeling? In the past tense.
  persona:
    ask: Write the client's persona, in the third person. Keep every fact in the notes, and add only what fits them.
    example:
      age: "52"
      gender: Man
      occupation: Chef in a canteen, since his restaurant closed.
      familyBackground: Son of a cleaner. The family was evicted when he was ten.
      interpersonalRelationships: Lives alone. Meets his sister only in cafes.
      physicalCondition: Asthma, made worse by dust.
      lifestyle: Tours markets on his days off.
      chiefComplaint: His flat is too full to live in, and he cannot part with anything.
  theme:
    ask: Plan one therapy session in which this client resists the therapist.
    fields:
      title: Which CBT task is the session about, such as goal setting, a thought record or a behavioural experiment?
      background: What does the therapist want from {name} today, and why is {name} reluctant? Two sentences.
      strategy: Which one step will the therapist propose?
      situation: Which moment in the session upsets {name}? Begin with "The therapist".
      thought: What does {name} think at that moment? In the first person.
      bodyLanguage: What is {name} seen to do at that moment?
      attitude: What does {name} believe is terrible about doing as the therapist asks? In the first person.
      rule: Which rule does {name} live by? Begin with "I must".
      assumption: What does {name} fear will happen? Begin with "If I".
      therapistMistakes: Which three things could the therapist do that would make {name} shut down? Begin each with a word like "Telling" or "Pushing".
  traits:
    ask: Describe how this client behaves with a therapist, in the third person.
    fields:
      helpfulTherapist: Which two things could a therapist do to win {name}'s trust?
      unhelpfulTherapist: Which two things could a therapist do that {name} would resent?
      whenSafe: How does {name} talk when feeling understood? Begin with "When understood,".
      whenUneasy: How does {name} talk when uneasy? Begin with "When uneasy,".
      whenPushed: How does {name} react to pressure? Begin with "When pushed,".
      traits: Which two traits of character does {name} have?
