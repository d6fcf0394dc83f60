package io.github.benchsuite.internal.profile;

import io.github.benchsuite.internal.results.Diagnosis;
import io.github.benchsuite.internal.stack.Frames;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** What each stack cost. A stack has its innermost frame first, and none of the harness. */
record Stacks(Map<List<StackTraceElement>, Cost> costs) {
  static final Stacks NONE = new Stacks(Map.of());

  /** Stands for the time in which JFR took no sample. */
  static final StackTraceElement UNSEEN =
      new StackTraceElement("", Diagnosis.NOT_SAMPLED, null, -1);

  double total() {
    return costs.values().stream().mapToDouble(Cost::amount).sum();
  }

  /** Returns these stacks with their shares kept, and another total. */
  Stacks scaledTo(double total) {
    double factor = total / total();
    Map<List<StackTraceElement>, Cost> scaled = new HashMap<>();
    costs.forEach((stack, cost) -> scaled.put(stack, cost.times(factor)));
    return new Stacks(scaled);
  }

  Stacks withUnseen(double amount) {
    Map<List<StackTraceElement>, Cost> all = new HashMap<>(costs);
    all.put(List.of(UNSEEN), new Cost(amount, 0));
    return new Stacks(all);
  }

  /** Splits them by something that each has. */
  <K> Map<K, Stacks> by(Function<List<StackTraceElement>, K> key) {
    Map<K, Stacks> parts = new HashMap<>();
    costs.forEach(
        (stack, cost) ->
            parts
                .computeIfAbsent(key.apply(stack), any -> new Stacks(new HashMap<>()))
                .costs
                .put(stack, cost));
    return parts;
  }

  /** Such as {@code Csv.split}. */
  static String nameOf(StackTraceElement frame) {
    return frame.equals(UNSEEN) ? frame.getMethodName() : Frames.method(frame);
  }
}
