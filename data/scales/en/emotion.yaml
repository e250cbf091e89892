task: Rate how the therapist's line changes this client's feeling about the session. Judge how it lands, not how sad the topic is.
min: -20
max: 20
questions:
  - ask: How does the line leave the client feeling?
    reportAs: strategy
    levels:
      - name: understood
        label: confirms
        meaning: accurately heard, or invited with real curiosity and choice
        value: 8
        examples: ["Part of you wants this, and part of you dreads it.", "Where would you like to begin?"]
      - name: nothing
        label: confirms
        meaning: untouched by small talk or stock sympathy
        value: 0
        examples: ["I see.", "That must be hard."]
      - name: pushed
        label: conflicts
        meaning: told what to do or think
        value: -7
        examples: ["You need to start this week.", "Just try to think positively."]
      - name: attacked
        label: conflicts
        meaning: blamed, mocked or dismissed
        value: -16
        examples: ["You are not even trying.", "Other people have real problems."]
