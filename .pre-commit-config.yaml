# The hooks use the tools of the active environment, so they agree with .ci/test.
repos:
  - repo: local
    hooks:
      - {id: ruff, name: ruff, entry: ruff check --fix, language: system, types: [python]}
      - {id: format, name: ruff format, entry: ruff format, language: system, types: [python]}
      - id: mypy
        name: mypy
        entry: mypy
        language: system
        files: ^harness/
        pass_filenames: false
      - id: layers
        name: import contract
        entry: lint-imports --no-cache
        language: system
        files: ^harness/
        pass_filenames: false
      - id: specs
        name: specs
        entry: op-harness lint specs
        language: system
        files: ^specs/
        pass_filenames: false
