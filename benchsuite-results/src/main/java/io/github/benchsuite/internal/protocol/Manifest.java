package io.github.benchsuite.internal.protocol;

import static java.util.Objects.requireNonNull;

/**
 * All of a part but its reports, records and artifacts. It is also the file that marks a part's
 * folder.
 */
public record Manifest(
    int format, String benchmark, String part, Opening opening, Heartbeat progress) {
  /** The version of the file's layout. */
  public static final int FORMAT = 1;

  public Manifest {
    requireNonNull(benchmark, "benchmark");
    requireNonNull(part, "part");
    requireNonNull(opening, "opening");
    requireNonNull(progress, "progress");
  }

  public static Manifest of(String benchmark, String part, Opening opening) {
    return new Manifest(
        FORMAT, Address.nameFor(benchmark), Address.nameFor(part), opening, Heartbeat.FIRST);
  }

  public Manifest with(Heartbeat other) {
    return new Manifest(format, benchmark, part, opening, other);
  }

  public Manifest with(Opening other) {
    return new Manifest(format, benchmark, part, other, progress);
  }

  /** Its path in the API. */
  public String path() {
    return Address.ofPart(benchmark, part);
  }
}
