package gates;

import io.github.benchsuite.Benchmarks;
import io.github.benchsuite.ScalingGate;
import io.github.benchsuite.Suite;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

public class TokenizerBench implements Suite {
  static final ScalingGate<String> GATE =
      ScalingGate.of(
              (index, size) -> String.join("", Collections.nCopies(size, "field" + index + ",")),
              line -> line.split(","))
          .baseCount(20)
          .baseSize(500);

  @Override
  public void register(Benchmarks b) {
    b.gate("split", GATE.firesOn(TokenizerBench::quadraticSplit));
  }

  static boolean inAUnitTest() {
    GATE.assertFires(TokenizerBench::quadraticSplit);
    return GATE.assertScales().isSkipped();
  }

  static String[] quadraticSplit(String line) {
    List<String> fields = new ArrayList<>();
    for (int comma; (comma = line.indexOf(',')) >= 0; line = line.substring(comma + 1)) {
      fields.add(line.substring(0, comma));
    }
    return fields.toArray(new String[0]);
  }
}
