task: Compare a note about a client with the client's file. Judge the meaning, not the wording. Matching any one entry of the file is enough.
min: 0
max: 2
questions:
  - ask: How does the note compare with the file?
    reportAs: match
    levels:
      - name: different
        label: missed
        meaning: The note says something else, or the opposite.
        value: 0
        examples:
          - "File: I am unlovable.\nNote: He thinks the world is dangerous."
          - "File: Works late to avoid mistakes.\nNote: Drinks and gambles."
          - "File: Her father left when she was six.\nNote: A happy, settled childhood."
      - name: close
        label: partly
        meaning: The note points the right way, but is vague or leaves out the main point.
        value: 1
        examples:
          - "File: If I ask for help, they will see that I am weak.\nNote: Something about other people's opinions."
          - "File: He was bullied at school for his stammer.\nNote: A hard time as a child."
      - name: same
        label: matched
        meaning: The note has the main point, in any words.
        value: 2
        examples:
          - "File: I am a failure. I am helpless.\nNote: Believes she is no good at anything."
          - "File: Cancels plans and stays in bed.\nNote: Withdraws, avoids people."
          - "File: tense, afraid\nNote: anxiety"
