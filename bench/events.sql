-- The large table: :rows rows of about 200 bytes, the same in every run.
CREATE TABLE events (
    id bigint PRIMARY KEY,
    account integer NOT NULL,
    quantity integer,
    amount numeric(12, 2),
    score double precision,
    active boolean,
    day date,
    created_at timestamp,
    updated_at timestamptz,
    token uuid,
    city text,
    note text
);

SELECT setseed(0.42);
INSERT INTO events
SELECT i,
       random() * 100000,
       CASE WHEN i % 11 <> 0 THEN random() * 50 END,
       random() * 100000,
       CASE WHEN i % 13 <> 0 THEN random() * 1000 END,
       random() < 0.5,
       date '2020-01-01' + (random() * 1500)::integer,
       timestamp '2020-01-01' + random() * interval '1500 days',
       timestamptz '2024-01-01 00:00+00' + i * interval '1 second',
       md5(i::text)::uuid,
       (ARRAY['Berlin', 'Lisbon', 'São Paulo', 'Osaka', 'Nairobi', 'Toronto'])[1 + i % 6],
       CASE WHEN i % 17 <> 0 THEN
           'Order note ' || md5(random()::text) || ' shipped with ' || md5(random()::text) || ' care of desk ' || i
       END
FROM generate_series(1, :rows) AS i;

VACUUM (FREEZE, ANALYZE) events;
