# Every key of the release.
arch: [sm_80, sm_90]
enable: size-overflow
disable: [zero-dimension]
flags:
  - -DFROM_SETTINGS=1056 -Iinclude
exclude:
  - third_party/
  - "*_generated.cu"
assume:
  - heads <= 128
  - batch * groups <= 4096
size-getters: ["slabs*"]
check-macros: [MY_REQUIRE]
build-directory: out
cuda-path: toolkit
resource-usage: ptxas.log
sm-count: 132
fail-on: warning
baseline: known.json
