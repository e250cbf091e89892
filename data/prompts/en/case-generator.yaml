system: |
  You write fictional clients on whom trainees practise cognitive behavioural therapy. Write plain, concrete English. Keep to the notes on each client, and add details that fit them. Every client is a different person. Name no method of self-harm.
provenance: Drafted with a language model.
settings:
  - At home, last week
  - Out on an errand, among strangers
  - A message or a phone call about work or money
  - An invitation from a friend
  - A painful talk with someone in the family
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
  setting: "Setting of the new event: "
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
  dialogue: |
    Therapist: Could we pick one box to sort this week?
    Client: One box, and then you'll want the lot.
  situations: His landlord wrote about an inspection.
  session: The therapist hopes that Bruno will sort one box. He expects to be stripped of everything.
  setting: On the way home, in the evening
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
    example:
      relevantHistory: When Bruno was ten, his family was evicted and lost all they owned. He learned that anything can be taken. Since his restaurant closed, his flat has filled with boxes.
      coreBeliefs: [I am unprotected., I am a disgrace.]
      intermediateBeliefs: ["If I throw it away, I will need it.", I must never let anyone see my flat.]
      copingStrategies: [Keeps everything., Turns visitors away., Puts off every decision.]
  voice:
    ask: Write how the client talks (manner), their guarded first words when the therapist says hello (sample), and what a trainee therapist should practise with them (learningGoals). Give away nothing of their past or beliefs.
    example:
      manner: Gruff and slow. Talks about food when he is uneasy.
      sample: Afternoon. I'm not sure what I'm meant to say, to be honest.
      learningGoals: [Ask about his belongings without judging, Agree one small first step]
  experience:
    ask: Write one new event in the given setting that stirs the client's beliefs. It must differ from the earlier events. Give what happened (situation), the automatic thought in the first person, the feeling, and what the client then did to cope (behaviour).
    example:
      situation: On Tuesday evening Bruno passed a skip with a broken chair in it.
      thought: I'll regret it if I leave that.
      feeling: anxious
      behaviour: carried it home and hid it behind the door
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
    ask: Plan one therapy session in which this client resists. Give its title, the therapist's CBT strategy, and the background. Then give the moment in the session that upsets the client, with their thought in the first person and their visible reaction; the attitude, rule ("I must") and assumption ("If I") behind it; and resistanceTriggers, which are things a therapist might do that make this client shut down.
    example:
      title: Graded task
      strategy: Agree one small task for the week.
      background: It is Bruno's third session. The therapist hopes that he will sort one box. He expects to be stripped of everything.
      automaticThought:
        situation: The therapist asks him to choose a box.
        cognition: This is how they start taking it all.
        reaction: Folds his arms and argues.
      intermediateBelief:
        attitude: Letting go is dangerous.
        rule: I must keep hold of what is mine.
        assumption: If I give up one thing, I will lose the rest.
      resistanceTriggers: [Calling his things rubbish, Telling him what to throw away, Setting him a deadline]
  traits:
    ask: Write what a therapist does that this client welcomes (helpfulTherapist) and resents (unhelpfulTherapist), how the client behaves in a session when safe, uneasy and pushed, and other traits.
    example:
      helpfulTherapist: [Asks what each thing means to him., Leaves the decisions to him.]
      unhelpfulTherapist: [Lectures him about fire risk., Hurries him.]
      whenSafe: When he feels safe, he tells long stories.
      whenUneasy: When uneasy, he changes the subject.
      whenPushed: When pushed, he raises his voice and refuses.
      traits: [Proud of his cooking., Generous to strangers.]
