task: Rate how much trust the therapist's lines have built, taken together, and so how ready the client is to tell more.
anchors: |-
  4 or 5: they hear this client accurately, are curious, offer choices or repair a mistake. Sound CBT work counts.
  2 or 3: stock sympathy, lectures or repetition. A tentative near miss costs little.
  1: they get the client wrong, push advice, dismiss or blame.
min: 1
max: 5
