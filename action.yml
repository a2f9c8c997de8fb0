name: launchlint
description: Annotates the CUDA kernel launches that a pull request breaks.
branding:
  icon: cpu
  color: green

inputs:
  fail-on:
    description: The level that fails the job. If empty, .launchlint.yaml decides.
    default: possible
  args:
    description: More paths and options for launchlint. Quotes group words, and nothing is expanded.
    default: ""
  base:
    description: The revision to compare with, or "none" to report every finding. If empty, the event decides.
    default: ""
  working-directory:
    description: The directory in which launchlint runs.
    default: .
  sarif:
    description: Whether to upload all findings to code scanning.
    default: "true"
  wheel:
    description: The path or URL of a wheel. If empty, the launchlint on the PATH is used, or else one is built.
    default: ""

outputs:
  sarif-file:
    description: The path of the SARIF report, if one was written.
    value: ${{ steps.sarif.outputs.file }}

# Inputs reach a command only through the environment, so they cannot run as
# shell code.
runs:
  using: composite
  steps:
    - name: Choose a launchlint
      id: plan
      shell: bash
      env:
        INPUT_ARGS: ${{ inputs.args }}
        INPUT_SARIF: ${{ inputs.sarif }}
        INPUT_WHEEL: ${{ inputs.wheel }}
        INPUT_WORKING_DIRECTORY: ${{ inputs.working-directory }}
      run: python3 "$GITHUB_ACTION_PATH/utils/github_action.py" plan

    - name: Restore the wheel
      id: wheel
      if: steps.plan.outputs.wheel-key != ''
      uses: actions/cache/restore@v6
      with:
        path: ${{ runner.temp }}/launchlint/wheel
        key: ${{ steps.plan.outputs.wheel-key }}

    - name: Install micromamba
      if: steps.plan.outputs.wheel-key != '' && steps.wheel.outputs.cache-hit != 'true'
      uses: mamba-org/setup-micromamba@v3
      with:
        init-shell: none
        generate-run-shell: false
        post-cleanup: none

    - name: Build the wheel
      if: steps.plan.outputs.wheel-key != '' && steps.wheel.outputs.cache-hit != 'true'
      shell: bash
      run: python3 "$GITHUB_ACTION_PATH/utils/github_action.py" build

    - name: Save the wheel
      if: steps.plan.outputs.wheel-key != '' && steps.wheel.outputs.cache-hit != 'true'
      uses: actions/cache/save@v6
      with:
        path: ${{ runner.temp }}/launchlint/wheel
        key: ${{ steps.plan.outputs.wheel-key }}

    - name: Install launchlint
      id: install
      shell: bash
      env:
        INPUT_WHEEL: ${{ inputs.wheel }}
      run: python3 "$GITHUB_ACTION_PATH/utils/github_action.py" install

    - name: Restore earlier results
      uses: actions/cache/restore@v6
      with:
        path: ${{ runner.temp }}/launchlint/cache
        key: ${{ steps.plan.outputs.results-key }}-${{ github.run_id }}-${{ github.run_attempt }}
        restore-keys: ${{ steps.plan.outputs.results-key }}-

    - name: Check the change
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        LAUNCHLINT: ${{ steps.install.outputs.program }}
        INPUT_ARGS: ${{ inputs.args }}
        INPUT_BASE: ${{ inputs.base }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
      run: python3 "$GITHUB_ACTION_PATH/utils/github_action.py" check

    # The remaining steps run after a failed check too.
    - name: Write the SARIF report
      id: sarif
      if: ${{ !cancelled() && steps.install.outputs.program != '' && inputs.sarif == 'true' }}
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        LAUNCHLINT: ${{ steps.install.outputs.program }}
        INPUT_ARGS: ${{ inputs.args }}
      run: python3 "$GITHUB_ACTION_PATH/utils/github_action.py" sarif

    - name: Save the results
      if: ${{ !cancelled() && steps.install.outputs.program != '' }}
      uses: actions/cache/save@v6
      with:
        path: ${{ runner.temp }}/launchlint/cache
        key: ${{ steps.plan.outputs.results-key }}-${{ github.run_id }}-${{ github.run_attempt }}

    # A repository without code scanning refuses the upload. That must not stop
    # a good pull request.
    - name: Upload the SARIF report
      if: ${{ !cancelled() && steps.sarif.outputs.file != '' }}
      continue-on-error: true
      uses: github/codeql-action/upload-sarif@v4
      with:
        sarif_file: ${{ steps.sarif.outputs.file }}
        checkout_path: ${{ steps.sarif.outputs.checkout }}
        category: launchlint
