package harness;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

@State(Scope.Thread)
public class Joining {
  @Param("10")
  public int size;

  @Benchmark
  public String repeat() {
    return "a".repeat(size);
  }
}
