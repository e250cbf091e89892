# The therapist's side of each sample session, by engine. The lines are model-written, and some are poor on purpose.
mindVoyager:
  - Hello Imogen. What brings you here today?
  - You should just say no to people more often.
  - I'm sorry, I gave advice before I had listened. Where would you like to begin?
  - Could you walk me through the last time that someone asked you for a favour?
  - So you say yes to people, and it is wearing you out.
  - If you said no to someone, what would that say about you?
  - When did you first learn to see yourself that way?
cars:
  - Hello Imogen. What would you like to talk about today? We can go at your pace.
  - You need to say no to those extra shifts and work less.
  - Honestly, it's your own fault for letting people use you.
  - I'm sorry. That was unfair, and I pushed too hard. Shall we slow down?
  - It sounds like you care a great deal about the people at work, and it leaves you exhausted.
