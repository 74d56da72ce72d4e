name: Report a problem
description: Something was not said, was said wrongly, or did not work.
labels: [bug]
body:
  - type: markdown
    attributes:
      value: >
        There are five text boxes, and only the first is needed. Write in any language.
        What you paste here is public. The report and the log may hold your user name,
        and a recording holds what you typed in the game.
  - type: textarea
    id: what
    attributes:
      label: What happened, and what did you expect?
      description: Say which keys you pressed, and what you heard, read in braille or saw.
    validations:
      required: true
  - type: textarea
    id: setup
    attributes:
      label: How do you play?
      description: >
        Name your system, your version of Minespeak, and any screen reader, braille display or
        magnifier. Say whether you use the window or a terminal.
  - type: textarea
    id: doctor
    attributes:
      label: Paste the report from minespeak doctor
      description: >
        Run `minespeak doctor > doctor.txt`, and paste doctor.txt. With the Windows download, the
        manual's Installing page gives each step, under Reporting a problem.
      render: text
  - type: textarea
    id: recording
    attributes:
      label: Paste a recorded script
      description: >
        Start the game with `minespeak --record bug.txt --log log.txt`, make the problem happen,
        and quit. Then paste bug.txt, which lets us play the same game.
      render: text
  - type: textarea
    id: log
    attributes:
      label: Paste the log
      description: This is log.txt from the same run. It helps most when a voice or display fails.
      render: text
