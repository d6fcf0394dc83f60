-- One script serves SQLite and PostgreSQL. Times are milliseconds since 1970, and documents are JSON.
-- A script that was released is never edited: Flyway knows it by its checksum.

create table organisations (
  id ${id},
  name text not null unique
);

-- Keys, and the logins and sessions that each of them let in.
create table credentials (
  id text primary key,
  org_id bigint not null references organisations (id),
  kind text not null,
  key_id text not null references credentials (id),
  secret_hash text not null unique,
  label text not null,
  read_only boolean not null,
  created_at bigint not null,
  expires_at bigint,
  revoked_at bigint
);

create table device_logins (
  device_hash text primary key,
  user_code text not null unique,
  expires_at bigint not null,
  polled_at bigint not null,
  interval_seconds integer not null,
  approved_by text references credentials (id),
  denied boolean not null
);

create table benchmarks (
  id ${id},
  org_id bigint not null references organisations (id),
  slug text not null,
  unique (org_id, slug)
);

create table runs (
  id ${id},
  benchmark_id bigint not null references benchmarks (id) on delete cascade,
  name text not null,
  started_at bigint not null,
  finished_parts integer not null,
  merged_parts integer not null,
  digest text,
  unique (benchmark_id, name)
);
create index runs_by_time on runs (benchmark_id, started_at, name);
create index runs_to_merge on runs (id) where merged_parts < finished_parts;

-- All of this is derived from the reports, and is made again when merged_parts is set to 0.
create table merges (
  run_id bigint primary key references runs (id) on delete cascade,
  essence text,
  reports text not null
);

create table parts (
  id ${id},
  benchmark_id bigint not null references benchmarks (id) on delete cascade,
  run_id bigint not null references runs (id) on delete cascade,
  name text not null,
  module text not null,
  finished boolean not null,
  heard_at bigint not null,
  record_count bigint not null,
  record_bytes bigint not null,
  progress text not null,
  opening text not null,
  planned_rows text,
  unique (benchmark_id, name)
);
create index parts_by_run on parts (run_id);
create index parts_by_module on parts (benchmark_id, module);

create table reports (
  part_id bigint primary key references parts (id) on delete cascade,
  body text not null
);

create table records (
  part_id bigint not null references parts (id) on delete cascade,
  line bigint not null,
  body text not null,
  primary key (part_id, line)
);

create table artifacts (
  id ${id},
  part_id bigint not null references parts (id) on delete cascade,
  name text not null,
  bytes bigint not null,
  sha256 text not null,
  content ${bytes} not null,
  unique (part_id, name)
);
