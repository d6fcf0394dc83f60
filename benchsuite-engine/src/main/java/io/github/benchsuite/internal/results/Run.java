package io.github.benchsuite.internal.results;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.settings.Effort;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The circumstances that a set of rows share.
 *
 * @param commit absent outside a git repository
 * @param dirty whether the work tree differed from that commit
 */
public record Run(
    String id,
    @Nullable String commit,
    @Nullable Boolean dirty,
    Effort effort,
    Environment environment,
    @Nullable Part part) {

  public Run {
    requireNonNull(id, "id");
    requireNonNull(effort, "effort");
    requireNonNull(environment, "environment");
  }

  /** The JVM and the machine. */
  public record Environment(
      String jdkVersion,
      String jdkVendor,
      String vmName,
      List<String> jvmArgs,
      long maxHeapBytes,
      BlackholeMode blackhole,
      String os,
      String osVersion,
      String arch,
      @Nullable String cpuModel,
      int cores,
      @Nullable String benchsuiteVersion) {
    public Environment {
      requireNonNull(jdkVersion, "jdk_version");
      ResultsFile.requireAll(jvmArgs, "jvm_args");
    }
  }

  /** How results were kept from being optimized away. */
  public enum BlackholeMode {
    COMPILER,
    FIELD
  }
}
