name: Tools
description: Python, Node and uv. Nothing is cached, so no other run can change what is published.
runs:
  using: composite
  steps:
    - uses: actions/setup-python@v6
      with:
        python-version: "3.13"
    - uses: actions/setup-node@v6
      with:
        node-version: 24
        package-manager-cache: false
    - run: python -m pip install uv
      shell: bash
