# The eleven items follow the Cognitive Therapy Rating Scale (Young and Beck, 1980). The wording is this project's.
agenda:
  title: Agenda
  asks: Agree early on what the time is for, and keep to it.
  anchors:
    - The session has no plan, and none is sought.
    - A topic is named, but loosely or without the client.
    - One or two definite problems are agreed on together.
    - Problems are agreed on, put in order and returned to.
  lines: [agenda]
feedback:
  title: Feedback
  asks: Find out what the client makes of the session, and respond to it.
  anchors:
    - The client's reactions are ignored when they show.
    - Checks are a formality, and the answers change nothing.
    - Asks how things are landing, and adjusts.
    - Invites doubts as well as agreement, and sums up so that both can correct the picture.
  lines: [feedback, summary, repair]
understanding:
  title: Understanding
  asks: Grasp what the client means, and show it.
  anchors:
    - Keeps missing or overriding what the client says.
    - Repeats the words or offers stock sympathy, and misses the point beneath.
    - Puts the client's meaning and feeling into words that they accept.
    - Also catches what is half said, and offers it back with care.
  lines: [reflecting, summary, near, wrong, sympathy, dismissing, despair]
interpersonal:
  title: Interpersonal effectiveness
  asks: Be warm, genuine and steady.
  anchors:
    - Belittles, blames or quarrels.
    - Civil, but cool, impatient or mechanical at times.
    - Warm and respectful throughout.
    - Stays warm and candid under strain, in a manner that suits this client.
  lines:
    [
      asking,
      exploring,
      reflecting,
      affirming,
      offering,
      repair,
      risk,
      declining,
      sympathy,
      chat,
      advice,
      dismissing,
      blaming,
      despair,
      approach,
      confidentiality,
      dangerous,
      abuse,
    ]
collaboration:
  title: Collaboration
  asks: Work as a team, with the client sharing in decisions.
  anchors:
    - Decides everything for the client.
    - Asks for agreement, but steers regardless.
    - Offers real choices, and builds on the client's ideas.
    - The client is a full partner in what is looked at and how.
  lines: [offering, agenda, feedback, experiment, advice]
pacing:
  title: Pacing
  asks: Spend the time on what matters, at a speed that the client can follow.
  anchors:
    - The talk drifts or races, with no shape.
    - There is a direction, but long detours or abrupt jumps.
    - Moves on when a point is done, and stays when it is not.
    - Has a clear opening, middle and close, and turns from detours with tact.
  lines: [agenda, summary, chat, repeated, unanchored]
discovery:
  title: Guided discovery
  asks: Help the client to reach a new view through questions, not persuasion.
  anchors:
    - Argues, lectures or cross-examines.
    - Asks some questions, but mostly leads to a ready answer.
    - Open questions help the client to look at things afresh.
    - Each question builds on the last answer, until the client draws their own conclusion.
  lines: [exploring, asking, testing, advice, repeated, unanchored]
focus:
  title: Key thoughts and behaviours
  asks: Find the particular thoughts, beliefs or actions that keep the problem going.
  anchors:
    - Stays with events and generalities.
    - Touches on thoughts or actions, but side ones, or lets them go.
    - Draws out a specific thought or action that bears on the problem.
    - Homes in on the one that matters most, and traces what it means to the client.
  lines: [exploring, rating, unanchored]
strategy:
  title: Strategy for change
  asks: Follow a coherent route to change that fits this client.
  anchors:
    - Offers remedies at random, with no link to the problem.
    - A route can be made out, but it is vague or fits poorly.
    - Follows a sensible cognitive or behavioural route.
    - The route grows out of a shared picture of the problem, and is the most promising at hand.
  lines: [educating, testing, experiment, declining, advice, dangerous]
technique:
  title: Use of techniques
  asks: Carry out cognitive or behavioural methods well.
  anchors:
    - Names a method and misuses it, or uses it against the client.
    - Starts a method, but clumsily or without finishing.
    - Takes the client through a method soundly.
    - Fits the method to the client as it goes, and draws out what was learnt.
  lines: [testing, experiment, rating]
homework:
  title: Homework
  asks: Agree on something useful to try between sessions, and review what was tried.
  anchors:
    - Hands out a task that has nothing to do with the session.
    - The task is relevant, but vague or imposed.
    - A definite task is agreed on, and its purpose is clear.
    - The task is designed together, tests what came up today, and has its obstacles planned for.
  lines: [homework]
