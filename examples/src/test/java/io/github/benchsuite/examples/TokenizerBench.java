package io.github.benchsuite.examples;

import io.github.benchsuite.Benchmarks;
import io.github.benchsuite.ScalingGate;
import io.github.benchsuite.Suite;
import java.util.ArrayList;
import java.util.List;

/** A scaling gate needs no baseline. Swap the two functions to see it name the guilty line. */
public class TokenizerBench implements Suite {
  private static final ScalingGate<String> GATE =
      ScalingGate.of((index, size) -> ("field" + index + ",").repeat(size), TokenizerBench::split);

  @Override
  public void register(Benchmarks b) {
    // The twin proves that these inputs are large enough for a quadratic to trip the gate.
    b.gate("split", GATE.firesOn(TokenizerBench::quadraticSplit));
  }

  private static List<String> split(String line) {
    List<String> fields = new ArrayList<>();
    for (int start = 0, comma; (comma = line.indexOf(',', start)) >= 0; start = comma + 1) {
      fields.add(line.substring(start, comma));
    }
    return fields;
  }

  /** It copies all the rest of the line for each field. */
  private static List<String> quadraticSplit(String line) {
    List<String> fields = new ArrayList<>();
    for (int comma; (comma = line.indexOf(',')) >= 0; line = line.substring(comma + 1)) {
      fields.add(line.substring(0, comma));
    }
    return fields;
  }
}
