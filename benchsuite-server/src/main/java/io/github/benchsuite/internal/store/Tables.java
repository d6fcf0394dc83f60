package io.github.benchsuite.internal.store;

import org.jdbi.v3.core.Handle;

/** The tables, on one connection. */
public final class Tables {
  private final Handle sql;

  Tables(Handle sql) {
    this.sql = sql;
  }

  public CredentialTable credentials() {
    return new CredentialTable(sql);
  }

  public DeviceTable devices() {
    return new DeviceTable(sql);
  }

  public BenchmarkTable benchmarks() {
    return new BenchmarkTable(sql);
  }

  public RunTable runs() {
    return new RunTable(sql);
  }

  public PartTable parts() {
    return new PartTable(sql);
  }

  public RecordTable records() {
    return new RecordTable(sql);
  }

  public ArtifactTable artifacts() {
    return new ArtifactTable(sql);
  }
}
