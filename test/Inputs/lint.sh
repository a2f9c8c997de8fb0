#!/bin/bash
# `%lint ARGUMENTS` prints each finding, note and launch on one line, as
# "L<line>: <text>", and leaves out the quoted source, which holds the CHECK
# lines themselves. It fails only if launchlint could not do its job.
launchlint --launches --full "$@" | sed -nE 's/^[^ ][^:]*:([0-9]+):[0-9]+: /L\1: /p'
test "${PIPESTATUS[0]}" -le 1
