package io.github.benchsuite.internal.results;

import io.github.benchsuite.internal.declare.Declaration;
import io.github.benchsuite.internal.declare.JmhDeclaration;
import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.results.TaskResult.Setup;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How a row is measured, as far as that decides whether its numbers can be compared with another's.
 *
 * @param jmhMode such as {@code thrpt}
 * @param setup how its tasks are run
 */
public record Procedure(
    Row.Kind kind,
    int threads,
    boolean singleShot,
    @Nullable String jmhMode,
    @Nullable Setup setup) {

  /** These modes of JMH run the same loop, and differ only in how they average over threads. */
  private static final Set<String> PLAIN_LOOPS = Set.of("thrpt", "avgt");

  public static Procedure of(Row.Kind kind, Declaration declared, @Nullable Setup setup) {
    return new Procedure(
        kind,
        declared.threads(),
        declared.mode() == Declaration.Mode.SINGLE_SHOT,
        declared.jmh().map(JmhDeclaration::mode).orElse(null),
        setup);
  }

  /** Whether its rows are the time of one call. */
  public boolean timesCalls() {
    return kind.isTimed();
  }

  /** Whether another measures the same quantity, though its tasks may have more to do. */
  public boolean measuresTheSameAs(Procedure other) {
    return kind == other.kind
        && threads == other.threads
        && singleShot == other.singleShot
        && (Objects.equals(jmhMode, other.jmhMode) || (isPlainLoop() && other.isPlainLoop()));
  }

  /** Whether another's numbers are a measure for those of this one. */
  public boolean isLike(Procedure other) {
    return measuresTheSameAs(other)
        && (setup == null || other.setup == null || setup.isLike(other.setup));
  }

  /** Whether some of it is recorded as it was typed, and not as it ran. */
  public boolean hasVariables() {
    return setup != null && setup.hasVariables();
  }

  /** Returns a few words for each of its parts, and for whether it ran in pairs. */
  public List<String> facts(boolean paired) {
    return List.of(
        jmhMode == null ? kind.name().toLowerCase(Locale.ROOT) : "JMH's " + jmhMode,
        paired ? "paired" : "alone",
        singleShot ? "cold" : "warm",
        Quantities.count(threads, "thread"),
        setup == null ? "no tasks" : TaskText.setup(setup, Map.of()));
  }

  private boolean isPlainLoop() {
    return threads == 1 && jmhMode != null && PLAIN_LOOPS.contains(jmhMode);
  }
}
