# Given a header, launchlint checks the files that include it. It runs its own
# workers, and must see all files at once to report each finding once.
- id: launchlint
  name: launchlint
  description: Find CUDA launches that fail. pre-commit builds launchlint.
  language: python
  entry: launchlint
  files: '(?i)\.(cu|hip|c|cc|cpp|cxx|c\+\+|cuh|h|hh|hpp|hxx|h\+\+|inc|inl|ipp|tpp|tcc|cuinl)$'
  require_serial: true

- id: launchlint-system
  name: launchlint
  description: Find CUDA launches that fail, with the launchlint on the PATH.
  language: system
  entry: launchlint
  files: '(?i)\.(cu|hip|c|cc|cpp|cxx|c\+\+|cuh|h|hh|hpp|hxx|h\+\+|inc|inl|ipp|tpp|tcc|cuinl)$'
  require_serial: true
