package oldjackson;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.benchsuite.Benchmarks;
import io.github.benchsuite.Suite;

public class JacksonBench implements Suite {
  @Override
  public void register(Benchmarks b) {
    b.measure("parse", JacksonBench::oldMapper, mapper -> mapper.readTree("[1, 2]"));
  }

  private static ObjectMapper oldMapper() {
    ObjectMapper mapper = new ObjectMapper();
    if (mapper.version().getMinorVersion() != 9
        || mapper.getFactory().version().getMinorVersion() != 9) {
      throw new IllegalStateException("This is not the project's Jackson: " + mapper.version());
    }
    return mapper;
  }
}
