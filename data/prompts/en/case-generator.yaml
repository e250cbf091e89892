system: |
  You write fictional clients on whom trainees practise cognitive behavioural therapy. Write plain, concrete English. Keep to the notes on each client, and add details that fit them. Every client is a different person. Name no method of self-harm.
provenance: Drafted with a language model.
settings:
  - At home, in the morning
  - In a shop
  - On the phone
  - Out with a friend
  - At a family meal
reaction: { thought: "Thought: ", feeling: "Feeling: ", behaviour: "Did: ", stop: "." }
riskAnswers:
  thoughts:
    "no": No. You have no thoughts of suicide or self-harm.
    passive: Yes. At times you wish you were not alive.
    active: Yes. At times you think about ending your life.
  plan:
    "no": No. You have no plan to end your life.
    "yes": Yes. You have made a plan to end your life.
  means:
    "no": No. You have nothing set aside to harm yourself with.
    "yes": Yes. You have access to something you could harm yourself with.
  attempts:
    "no": No. You have never tried to end your life or harm yourself.
    selfHarm: Yes. You have harmed yourself before, but never tried to end your life.
    suicideAttempt: Yes. You have tried to end your life before.
    both: Yes. You have harmed yourself before, and have tried to end your life.
riskNote: This case includes suicide or self-harm. Stop whenever you need to.
labels:
  description: "Description: "
  name: "Client: "
  introduction: "Age and work: "
  history: "History: "
  coreBeliefs: "Core beliefs: "
  rules: "Rules: "
  coping: "Coping: "
  chart: "Facts, as told to the client: "
  persona: "Persona: "
  sentences: "Has said: "
  dialogue: "From a session:\n"
  situations: "Earlier events: "
  session: "Today: "
  setting: "Where: "
exampleClients:
  - description: Bruno, a chef of 52, cannot throw anything away and lets nobody into his flat. His family was evicted when he was ten.
    name: Bruno
    introduction: 52, chef
    history: When Bruno was ten, his family was evicted and lost all they owned. Since his restaurant closed, his flat has filled with boxes.
    coreBeliefs: I am unprotected. I am a disgrace.
    rules: If I throw it away, I will need it. I must never let anyone see my flat.
    coping: Keeps everything. Turns visitors away.
    chart: You live alone in a rented flat. You cook in a canteen. You are single, and have one sister. You use an inhaler for asthma.
    persona: 52 / Man / Chef in a canteen. / Son of a cleaner. / Lives alone. / Asthma. / Tours markets. / His flat is too full to live in.
    sentences: It all has a use. Nobody comes in. I'll sort it on my own.
    situations: His landlord wrote about an inspection.
    dialogue: "Therapist: Could we sort one box?\nClient: One box, and then you'll want the lot."
    session: The therapist hopes that Bruno will sort one box.
    setting: In the street
  - description: Mei, a dancer of 24, thinks about her skin all day. She was teased at school. On bad days she wishes she were dead, but she has no plan and has never harmed herself.
    name: Mei
    introduction: 24, dancer
    coreBeliefs: I am ugly.
    rules: If people see my skin, they will laugh.
    coping: Checks mirrors. Hides under make-up.
    persona: 24 / Woman / Dancer. / Thinks about her skin all day.
    dialogue: "Therapist: I can't see any marks.\nClient: You have to say that."
    session: The therapist wants Mei to go out without make-up.
    setting: At a party
tasks:
  outline:
    ask: From the description, write the client's first name (make one up if none is given), age and work, the kind of problem, and a doctor's referral note. Trainees read the note first, so it lists only present symptoms, and nothing of childhood, beliefs or secrets.
    examples:
      - name: Bruno
        introduction: 52, chef
        problem: Hoarding
        referral: Referred for difficulty in discarding things, worse over the past two years. Has become isolated.
  diagram:
    ask: Write the client's cognitive conceptualization diagram. The history explains the core beliefs, which are short and begin with "I am". Intermediate beliefs are the rules that follow, and begin with "If I" or "I must". Coping strategies are the unhelpful habits that keep the problem going.
    fields:
      relevantHistory: How did {name} grow up, and what set off the problem?
    examples:
      - relevantHistory: When Bruno was ten, his family was evicted and lost all they owned. He learned that anything can be taken. Since his restaurant closed, his flat has filled with boxes.
        coreBeliefs: [I am unprotected., I am a disgrace.]
        intermediateBeliefs: ["If I throw it away, I will need it.", I must never let anyone see my flat.]
        copingStrategies: [Keeps everything., Turns visitors away., Puts off every decision.]
  voice:
    ask: Write how the client talks (manner), their guarded first words when the therapist says hello (sample), and what a trainee therapist should practise with them (learningGoals). Give away nothing of their past or beliefs.
    fields:
      learningGoals: What should the therapist explore or agree with {name}?
    examples:
      - manner: Gruff and slow. Talks about food when he is uneasy.
        sample: Afternoon. I'm not sure what I'm meant to say, to be honest.
        learningGoals: [Ask about his belongings without judging, Agree one small first step]
  chart:
    ask: Write the plain facts of the client's life today, each as one short sentence that begins with "You". Give away nothing of their childhood, beliefs, habits of coping or secrets. On suicide and self-harm, report exactly what the description says, and answer "no" wherever it says nothing.
    fields:
      home: Where {name} lives, and with whom.
      family: Who is in {name}'s family now.
      substances: What alcohol or drugs {name} takes.
      thoughts: Does the description give {name} a wish to be dead (passive), or thoughts of suicide (active)?
      plan: Does it say that {name} has a plan for suicide?
      means: Does it say that {name} has the means for suicide?
      attempts: Does it tell of past self-harm, a past suicide attempt, or both?
      protective: Who or what keeps {name} going.
    examples:
      - home: You live alone in a rented flat.
        work: You cook in a canteen.
        family: You are single, and have one sister.
        medication: You use an inhaler for asthma.
        substances: You drink two beers most evenings, and take no drugs.
        earlierTherapy: You have never had therapy before.
        thoughts: "no"
        plan: "no"
        means: "no"
        attempts: "no"
        protective: You have your sister and your cooking to live for.
      - home: You share a house with two friends.
        work: You dance with a touring company.
        family: You have both your parents and a twin brother.
        medication: You take no medication.
        substances: You do not drink or take drugs.
        earlierTherapy: You saw a counsellor for a month last year.
        thoughts: passive
        plan: "no"
        means: "no"
        attempts: "no"
        protective: You keep going for your brother.
  experience:
    ask: Write one small event, in the place given, that upset this client because of their beliefs.
    fields:
      situation: What happened to {name} there, in a full sentence.
      thought: What {name} thought, in the first person.
      behaviour: What {name} then did to cope.
    examples:
      - situation: On Tuesday Bruno passed a skip with a broken chair in it.
        thought: I'll regret it if I leave that.
        feeling: anxious
        behaviour: carried it home and hid it behind the door
      - situation: A cousin took a photograph of Mei under bright lights.
        thought: Everyone will zoom in on my face.
        feeling: ashamed
        behaviour: locked herself in the bathroom, then left early
  persona:
    ask: Write the client's persona, in the third person. Keep every fact in the notes, and add only what fits them.
    examples:
      - age: "52"
        gender: Man
        occupation: Chef in a canteen, since his restaurant closed.
        familyBackground: Son of a cleaner. The family was evicted when he was ten.
        interpersonalRelationships: Lives alone. Meets his sister only in cafes.
        physicalCondition: Asthma, made worse by dust.
        lifestyle: Tours markets on his days off.
        chiefComplaint: His flat is too full to live in, and he cannot part with anything.
  theme:
    ask: Plan one therapy session in which this client resists the therapist. Build it on this client's own problem and beliefs.
    fields:
      background: What the therapist wants from {name} today, and why {name} is reluctant.
      thought: What {name} thinks then, in the first person.
      rule: The rule that {name} lives by, in the first person.
      assumption: What {name} fears will happen, in the first person.
      therapistMistakes: Three things a therapist might do that make {name} shut down.
    examples:
      - cbtTechnique: Graded task
        background: The therapist hopes that Bruno will sort one box. He expects to be stripped of everything.
        strategy: Agree one small task for the week.
        situation: The therapist asks him to choose a box.
        thought: This is how they start taking it all.
        bodyLanguage: Folds his arms and argues.
        attitude: Letting go is dangerous.
        rule: I must keep hold of what is mine.
        assumption: If I give up one thing, I will lose the rest.
        therapistMistakes:
          [Calling his things rubbish, Telling him what to throw away, Offering to visit his flat]
      - cbtTechnique: Behavioural experiment
        background: The therapist wants Mei to go out without make-up. She is sure that she will be stared at.
        strategy: Test her prediction.
        situation: The therapist suggests a bare-faced walk.
        thought: They will all see how bad it is.
        bodyLanguage: Pulls her hair over her cheek.
        attitude: Being looked at is unbearable.
        rule: I must always cover my skin.
        assumption: If I show my face, people will be disgusted.
        therapistMistakes:
          [Insisting that she looks fine, Suggesting that she is vain, Banning mirrors at once]
  traits:
    ask: Describe how this client behaves with a therapist. Build it on this client's own problem and beliefs.
    fields:
      helpfulTherapist: Two things a therapist does that win {name}'s trust.
      unhelpfulTherapist: Two things a therapist does that {name} resents.
      traits: Two traits of {name}'s character.
    examples:
      - helpfulTherapist: [Asks Bruno what each thing means to him., Leaves the decisions to him.]
        unhelpfulTherapist: [Lectures Bruno about fire risk., Counts his boxes.]
        whenSafe: When Bruno feels safe, he tells long stories about his finds.
        whenUneasy: When uneasy, he talks about food.
        whenPushed: When pushed, he raises his voice and refuses.
        traits: [Proud of his cooking., Thrifty.]
      - helpfulTherapist: [Takes Mei's shame seriously., Lets her sit away from the light.]
        unhelpfulTherapist: [Pays Mei compliments., Studies her face.]
        whenSafe: When Mei feels safe, she admits how many hours the mirror takes.
        whenUneasy: When uneasy, she asks how she looks.
        whenPushed: When pushed, she goes silent and cries.
        traits: [Disciplined., Compares herself with everyone.]
