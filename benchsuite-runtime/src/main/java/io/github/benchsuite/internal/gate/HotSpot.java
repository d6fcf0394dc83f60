package io.github.benchsuite.internal.gate;

import java.util.List;
import java.util.Optional;

/**
 * The code at fault for a breach of the ceiling, or where a pass was stopped.
 *
 * @param method with its package, as in {@code demo.Csv.split}
 * @param repeater the method whose loop or recursion calls it more often on a larger input
 * @param text such as {@code Csv.split(Csv.java:12), calling String.substring}
 * @param path the frames from the user's line down to the one at fault
 */
public record HotSpot(String method, Optional<String> repeater, String text, List<String> path) {
  /** Such as {@code Csv.split}. */
  public String shortMethod() {
    return method.substring(method.lastIndexOf('.', method.lastIndexOf('.') - 1) + 1);
  }

  /** Whether two hot spots are one fault, although their lines may differ. */
  public boolean isSameFault(HotSpot other) {
    return method.equals(other.method) && repeater.equals(other.repeater);
  }

  public HotSpot withRemark(String remark) {
    return new HotSpot(method, repeater, text + remark, path);
  }
}
