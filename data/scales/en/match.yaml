task: Compare a note about a client with the client's file. Judge the meaning, not the wording. Matching any one entry of the file is enough.
min: 0
max: 2
questions:
  - ask: Does the note say the same as the file?
    levels:
      - name: different
        meaning: the note says something else, or the opposite
        value: 0
        examples:
          [
            "File: I am unwanted. Note: He thinks the world is dangerous",
            "File: Her father left when she was six. Note: A happy childhood",
          ]
      - name: close
        meaning: the note points the right way, but is vague or leaves out the main point
        value: 1
        examples: ["File: He was teased for his stammer. Note: A hard time as a child"]
      - name: same
        meaning: the note has the main point, in any words
        value: 2
        examples:
          [
            "File: I am a failure. I am trapped. Note: Believes she is no good at anything",
            "File: tense, afraid Note: anxiety",
          ]
