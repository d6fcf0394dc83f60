package io.github.benchsuite.examples;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.benchsuite.Benchmarks;
import io.github.benchsuite.ScaleAxis;
import io.github.benchsuite.Suite;
import java.util.List;

/** A whole pipeline as one operation: JSON in, totals by region, JSON out. */
public class TransformBench implements Suite {
  private final ObjectMapper mapper = new ObjectMapper();

  @Override
  public void register(Benchmarks b) {
    b.sweep(
        "revenue",
        ScaleAxis.of("rows", "orders", 100, 10_000).logScale(),
        point -> mapper.writeValueAsBytes(Order.generate(point.asInt())),
        json ->
            mapper.writeValueAsBytes(
                Order.revenueByRegion(List.of(mapper.readValue(json, Order[].class)))));
  }
}
