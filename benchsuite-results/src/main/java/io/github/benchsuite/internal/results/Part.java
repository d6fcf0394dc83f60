package io.github.benchsuite.internal.results;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.workload.Client;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Where a run belongs among those of other processes.
 *
 * @param client absent if it was the only one
 * @param planDigest of the names that were dealt out to the shards
 * @param filtered true if the settings may have left some of the module's rows out
 * @param modules those of the project that have benchmarks, if Maven found several
 */
public record Part(
    String module,
    @Nullable Client client,
    @Nullable Client shard,
    @Nullable String planDigest,
    @Nullable Boolean filtered,
    @Nullable Map<String, Role> modules) {
  /** What a module with benchmarks did in the build that wrote a part. */
  public enum Role {
    /** It wrote a part, or would have if the build had reached it. */
    HAS_PART,
    NOTHING_TO_RUN,
    /** It was left out, as by {@code -pl}, so another build may have its part. */
    NOT_BUILT
  }

  /** What is known of a run whose file names no part. */
  public static final Part UNKNOWN = new Part("", null, null, null);

  public Part {
    requireNonNull(module, "module");
  }

  public Part(
      String module, @Nullable Client client, @Nullable Client shard, @Nullable String planDigest) {
    this(module, client, shard, planDigest, null, null);
  }

  /** Returns this part with the roles of its project's modules. */
  public Part among(Map<String, Role> roles) {
    return new Part(module, client, shard, planDigest, filtered, roles);
  }

  /** Whether this part knows of a module of its project that has benchmarks. */
  public boolean names(String other) {
    return modules != null && modules.containsKey(other);
  }

  /** Such as "client 3/7", or empty for a whole run. */
  public String describe() {
    return ((shard == null ? "" : "shard " + shard) + (client == null ? "" : " client " + client))
        .strip();
  }
}
