name: Rulescope
description: Annotates what a change breaks in the instruction files of coding agents, and reports what it does to their rules.
branding:
  icon: eye
  color: blue
inputs:
  since:
    description: The revision to compare with. By default a pull request's base, or what a push started from. `none` checks everything.
    default: ''
  fail-on:
    description: The least severity of a new finding that fails the step. One of `error`, `warning`, `info` and `hint`.
    default: warning
  fail-on-lost:
    description: Whether a rule that is lost or narrowed fails the step.
    default: 'false'
  working-directory:
    description: Where the repository is checked out.
    default: .
runs:
  using: composite
  steps:
    - name: Build Rulescope
      shell: bash
      working-directory: ${{ github.action_path }}
      run: npm ci --include=dev --ignore-scripts --no-audit --no-fund && npm run --silent build
    - name: Check the instruction files
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        RULESCOPE_SINCE: ${{ inputs.since }}
        RULESCOPE_FAIL_ON: ${{ inputs.fail-on }}
        RULESCOPE_FAIL_ON_LOST: ${{ inputs.fail-on-lost }}
      run: node "$GITHUB_ACTION_PATH/action/run.mjs"
