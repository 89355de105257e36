# The stand-ins for outside services, and the independent readers that check Penstock's work.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.13
  - cryptography
  - mypy
  - paho-mqtt=2
  - pika
  - prometheus_client
  - pyarrow
  - pyiceberg=0.11.1
  - pyjwt
  - pyodbc
  - pytest
  - python-confluent-kafka
  - python-duckdb=1.5
  - pyyaml
  - ruff
  - sqlglot
