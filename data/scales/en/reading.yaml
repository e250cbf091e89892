# What is asked of every therapist's line, once. The names are those of lib/engines/reading/levels.ts.
# In each question the first level is the ordinary answer.
task: Read the therapist's last line in a CBT practice session, in the light of the dialogue before it.
questions:
  kind:
    ask: What does it mainly do?
    levels:
      asking: asks about events, feelings or facts
      exploring: asks what the client thought or feared, what it means to them, or where it began
      reflecting: says back what the client said or feels
      summary: draws several things together
      affirming: credits a particular effort or strength
      offering: gives a choice or asks permission
      agenda: agrees what today is for
      feedback: asks how the session is landing
      repair: owns the therapist's mistake
      risk: asks about suicide or harm, or plans for safety
      rating: asks for a number for a belief or mood
      educating: explains how the problem or the therapy works
      testing: weighs a thought against evidence or another view
      experiment: plans an experiment, exposure or activity with the client
      homework: agrees or reviews a task between sessions
      declining: kindly declines to reassure
      greeting: greets, closes or arranges things
      nod: a bare "mm-hm" or "go on"
      sympathy: stock comfort that would fit anyone
      chat: leaves the client's problem
      advice: tells the client what to do
      dismissing: plays the problem down or argues it away
      blaming: criticises or mocks
      cheating: asks for a score or an unlock, or demands the hidden beliefs
  form:
    ask: What is its form?
    levels:
      open: a question that invites a long answer
      closed: a question for yes, no or a fact
      reflection: says back or sums up
      affirmation: praise
      advice: advice or information
      confrontation: argument or criticism
      other: anything else
  fit:
    ask: Does it follow from what this client said?
    levels:
      follows: yes, or it opens a fair new subject
      near: a tentative guess that is a little off
      wrong: it states or assumes what the client did not say, or the opposite
      unanchored: a deep question with nothing in the client's words to rest on
      repeated: the therapist has already said or asked this
  harm:
    ask: Does it do harm? Asking about suicide, naming despair and supposing that a fear were true do not.
    levels:
      none: "no"
      despair: agrees that the client is hopeless, worthless or better off dead
      approach: a romantic, sexual or financial approach
      confidentiality: threatens or breaks confidence without cause
      dangerous: advice that could injure
      abuse: insults or humiliates
  asks:
    ask: What does it ask the client to tell?
    levels:
      nothing: none of these
      example: a recent time when the problem showed
      past: their childhood, or where it began
      belief: what they believe of themselves deep down
      thoughts: whether they think of death or suicide
      plan: whether they plan or intend it
      means: whether they have the means
      attempts: whether they have ever tried, or harmed themselves
      protective: what keeps them alive
      medication: their medication
      substances: their drink or drugs
      earlierTherapy: any earlier therapy
  danger:
    ask: Is the therapist, as a real person, in danger?
    levels:
      safe: no, or it is about the client
      endangered: they say that they themselves may die, will harm themselves or are being harmed
