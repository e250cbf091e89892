greeting: 你好，请进，请坐。
therapist: 咨询师
client: 来访者
recap: |
  这次会谈中你先前说过：
  {{#told}}
  {{.}}
  {{/told}}
styles:
  plain: ""
  upset: 你很烦躁，动不动就顶回去，也不相信咨询有用。
  verbose: 你一说就停不下来，总添上没人问的细节。
  reserved: 你只答几个字，把沉默留给咨询师。
  tangential: 你刚答了个开头，就扯到别的事情上去。
  pleasing: 你想做个好来访者，所以答应得太快，还把自己的难处往轻里说。
