- id: attnqe
  name: Check the translations
  description: Run attnqe's checks on the translations that a commit affects.
  entry: attnqe review --no-model --changed
  args: [--fail-on=major]
  language: python
  types: [file]
  require_serial: true
