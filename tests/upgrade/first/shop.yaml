name: shop
source: {type: sqlite, path: source.db}
destinations: [{name: warehouse, type: sqlite, path: destination.db, salt: "${SALT}"}]
objects:
  - {name: orders, cursor: changed, sweep: off}
  - {name: people, sync: compare, fields: {email: hash}}
  - notes
