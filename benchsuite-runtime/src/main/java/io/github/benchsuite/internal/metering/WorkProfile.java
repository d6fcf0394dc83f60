package io.github.benchsuite.internal.metering;

import io.github.benchsuite.internal.agent.Count;
import io.github.benchsuite.internal.agent.MethodNumbers;
import io.github.benchsuite.internal.agent.Sample;
import io.github.benchsuite.internal.stack.Frames;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Where the work of one pass was done, and how often each method outside the JDK was entered. */
final class WorkProfile {
  private final List<Sample> samples;
  private final Map<String, Long> entries;

  /** The work in and under each method, once for each of its calls that is on the stack. */
  private final Map<String, Long> inclusive = new HashMap<>();

  /** Methods are named with their package. */
  WorkProfile(List<Sample> samples, Map<String, Long> entries) {
    this.samples = samples;
    this.entries = entries;
    for (Sample sample : samples) {
      for (StackTraceElement frame : sample.stack()) {
        if (!Frames.isJdk(frame)) {
          inclusive.merge(Frames.qualifiedMethod(frame), sample.units(), Long::sum);
        }
      }
    }
  }

  static WorkProfile of(Count ended) {
    return new WorkProfile(ended.samples(), entriesByName(ended));
  }

  static Map<String, Long> entriesByName(Count ended) {
    Map<String, Long> byName = new HashMap<>();
    long[] entries = ended.entries();
    for (int method = 0; method < entries.length; method++) {
      if (entries[method] > 0) {
        byName.put(MethodNumbers.nameOf(method), entries[method]);
      }
    }
    return byName;
  }

  List<Sample> samples() {
    return samples;
  }

  double units() {
    return Math.max(1, samples.stream().mapToDouble(sample -> (double) sample.units()).sum());
  }

  double calls(StackTraceElement method) {
    return (double) entries.getOrDefault(Frames.qualifiedMethod(method), 1L);
  }

  double workUnder(StackTraceElement method) {
    return (double) inclusive.getOrDefault(Frames.qualifiedMethod(method), 0L);
  }

  double workPerCall(StackTraceElement method) {
    return workUnder(method) / calls(method);
  }
}
