greeting: Hello, come in and have a seat.
therapist: Therapist
client: Client
recap: |
  Earlier in this session you said:
  {{#told}}
  {{.}}
  {{/told}}
styles:
  plain: ""
  upset: You are irritable and quick to snap, and you doubt that this will help.
  verbose: You run on, adding details that nobody asked for.
  reserved: You answer in a few words and leave silences for the therapist to fill.
  tangential: You start on the question, then drift to some side matter.
  pleasing: You want to be a good client, so you agree too fast and play down your trouble.
