project:
  output-dir: _docs

website:
  title: "sarcasm-humor"
  description: "Recognise sarcasm and humor in text, on a laptop"
