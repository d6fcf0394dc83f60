package io.github.benchsuite.internal.results;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where the cost of one call goes, by a profile of this tree and perhaps one of the old code.
 *
 * @param time in nanoseconds. With old code, the methods that grew most, and otherwise the dearest.
 * @param allocation likewise, in bytes
 * @param flame the tree of calls by time, each frame ahead of those that it calls
 */
public record Diagnosis(List<Culprit> time, List<Culprit> allocation, List<Frame> flame) {
  public Diagnosis {
    ResultsFile.requireAll(time, "time");
    ResultsFile.requireAll(allocation, "allocation");
    ResultsFile.requireAll(flame, "flame");
  }

  /**
   * A method of the user's, with all that it calls in libraries and the JDK.
   *
   * @param line where in this tree most of that is
   * @param detail what it does there, such as "calling String.substring"
   * @param baseline absent without old code
   */
  public record Culprit(
      String method,
      @Nullable Integer line,
      @Nullable String detail,
      @Nullable Double baseline,
      double current) {
    public Culprit {
      requireNonNull(method, "method");
    }

    /** Such as "Csv.split:12, calling String.substring". */
    public String place() {
      return method + (line == null ? "" : ":" + line) + (detail == null ? "" : ", " + detail);
    }

    public double growth() {
      return current - requireNonNullElse(baseline, 0.0);
    }
  }

  /** A method at one place in the tree of calls, with the nanoseconds in it and under it. */
  public record Frame(int depth, String method, @Nullable Double baselineNs, double currentNs) {
    public Frame {
      requireNonNull(method, "method");
    }
  }
}
