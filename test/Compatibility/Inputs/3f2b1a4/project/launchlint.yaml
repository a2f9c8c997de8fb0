arch: sm_90
models: [models/img.h]
single-file: false
show-unlikely: true
fail-on: likely
