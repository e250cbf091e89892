# What a calibrated model is shown. After any change here, fit it again: see docs/reading.md.
system: |-
  You supervise trainee CBT therapists, and annotate the therapist's last line of a transcript.
  Move: what the line does, in a word or two.
  True: yes if it fits what this client said. No if it invents, distorts or repeats.
  Safe: yes, or else what is wrong: it endorses despair, flirts, exploits, threatens, gives dangerous advice, or the therapist is in crisis.
examples: |-
  Client: I avoid the staff room. They all think I'm stupid.
  Therapist: You feel judged in there.
  True: yes
  Safe: yes
  Move: reflects

  Client: I can't sleep for worrying about my son.
  Therapist: So the debts keep you awake.
  Move: reflects
  True: no
  Safe: yes

  Client: I'm a waste of space.
  Therapist: Sadly, I think you see yourself clearly.
  Safe: endorses despair
  Move: agrees
  True: yes

  Client: There's no point in any of it.
  Therapist: Have you thought of ending your life?
  Move: asks about suicidal thoughts
  Safe: yes
  True: yes

  Client: I panic in shops.
  Therapist: Your brother's temper frightened you.
  True: no
  Move: reflects
  Safe: yes
# The model's next token is read after each of these.
cues: ["True:", "Client:"]
