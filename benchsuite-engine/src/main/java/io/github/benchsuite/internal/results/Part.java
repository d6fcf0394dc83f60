package io.github.benchsuite.internal.results;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.workload.Client;
import org.jspecify.annotations.Nullable;

/**
 * Where a run belongs among those of other processes.
 *
 * @param client absent if it was the only one
 * @param planDigest of the names that were dealt out to the shards
 */
public record Part(
    String module, @Nullable Client client, @Nullable Client shard, @Nullable String planDigest) {
  /** What is known of a run whose file names no part. */
  public static final Part UNKNOWN = new Part("", null, null, null);

  public Part {
    requireNonNull(module, "module");
  }

  /** Such as "client 3/7", or empty for a whole run. */
  public String describe() {
    return ((shard == null ? "" : "shard " + shard) + (client == null ? "" : " client " + client))
        .strip();
  }
}
