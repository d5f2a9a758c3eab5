project:
  output-dir: _docs

website:
  title: "sarcasm-humor"
  site-url: "/"
  description: "Recognise sarcasm and humor in text, on a laptop"
  repo-branch: main
  repo-url: ""

format-links:
  - html
  - format: commonmark
    text: Markdown
