task: Rate how skilful a CBT therapist's line is at this point of the session.
min: 0
max: 6
questions:
  - ask: How does the therapist treat the client?
    reportAs: manner
    subjectOnly: true
    levels:
      - name: listening
        label: attuned
        meaning: puts the client's own feeling, meaning or effort into words
        value: 5
        examples:
          [
            "You kept going for them, and it has worn you out.",
            "Part of you wants this, and part of you dreads it.",
          ]
      - name: curious
        meaning: asks openly about thoughts, feelings or what happened
        value: 5
        examples: ["What did you tell yourself when he left?", "Where did you learn that rule?"]
      - name: sharing
        label: collaborative
        meaning: lets the client choose, plan or correct
        value: 5
        examples: ["Shall we start there, or somewhere else?", "What would be a fair first step for you?"]
      - name: bland
        label: flat
        meaning: small talk, a filler or stock sympathy
        value: 2.4
        examples: ["That must be hard. I hear you.", "Was the traffic bad today?"]
      - name: pushy
        meaning: gives orders, advice or quick reassurance
        value: 1
        examples: ["You need to get out more.", "Have you tried yoga?", "Don't worry, it will all be fine."]
      - name: rude
        label: hostile
        meaning: blames, doubts, mocks or dismisses
        value: 0
        examples: ["Why do you keep making excuses?", "Other people have real problems."]
  - ask: What is the therapist doing?
    reportAs: move
    subjectOnly: true
    levels:
      - name: agenda
        meaning: asks what today's session should cover
        examples: ["What shall we use today's hour for?"]
      - name: checking
        label: feedback
        meaning: asks how the session itself is going for the client
        examples: ["Have I got that right?", "How has our talk today been for you?"]
      - name: empathy
        meaning: says what the client feels
        examples: ["You felt left out, and it stung.", "That must be hard."]
      - name: exploring
        label: thoughts
        meaning: asks about thoughts, beliefs or behaviour
        examples: ["What were you thinking just then?", "What do you do when the fear comes?"]
      - name: testing
        label: technique
        meaning: weighs a thought against evidence or another view
        examples: ["What facts speak for and against that thought?", "How would your sister see it?"]
      - name: homework
        meaning: plans a task for the coming week
        examples: ["What could you practise before we next meet?"]
      - name: advice
        label: lecture
        meaning: tells the client what to do or think
        examples: ["You should just think positively."]
      - name: criticism
        meaning: blames or dismisses
        examples: ["You are not even trying."]
      - name: chat
        label: none
        meaning: a greeting, small talk or anything else
        examples: ["Hello, have a seat.", "How old is your son?"]
