task: 把一条关于来访者的笔记与档案对照。看意思，不看措辞。与档案中任何一条相符即可。
min: 0
max: 2
questions:
  - ask: 这条笔记与档案相比如何？
    levels:
      - {
          name: different,
          meaning: 说的是别的事，或正好相反,
          value: 0,
          examples: ["档案：我不值得被爱。\n笔记：他觉得世界很危险。"],
        }
      - {
          name: close,
          meaning: 方向对，但笼统或漏了要点,
          value: 1,
          examples: ["档案：他因为口吃在学校被欺负。\n笔记：小时候过得不容易。"],
        }
      - {
          name: same,
          meaning: 抓住了要点，措辞不限,
          value: 2,
          examples: ["档案：取消约会，躺在床上。\n笔记：退缩，回避别人。"],
        }
