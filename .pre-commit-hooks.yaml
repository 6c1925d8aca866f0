# One file's change can cause a finding in another, and a commit that only deletes names no file. So both hooks
# always run, on the whole workspace.
- id: rulescope
  name: rulescope check
  description: Checks the instruction files of coding agents.
  entry: rulescope check
  language: node
  always_run: true
  pass_filenames: false
  stages: [pre-commit, pre-merge-commit, manual]
  minimum_pre_commit_version: 3.2.0
- id: rulescope-diff
  name: rulescope diff
  description: Stops a commit after which an agent gets a rule for fewer files, or not at all.
  entry: rulescope diff --fail-on lost --no-findings
  language: node
  always_run: true
  pass_filenames: false
  stages: [pre-commit, manual]
  minimum_pre_commit_version: 3.2.0
