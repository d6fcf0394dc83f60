package io.github.benchsuite.examples;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.gson.Gson;
import io.github.benchsuite.Benchmarks;
import io.github.benchsuite.Suite;

/**
 * What a command-line tool pays for its first line of JSON, class loading included. The libraries
 * must not be touched outside the lambdas, or that cost would be paid before the clock starts.
 */
public class StartUpBench implements Suite {
  @Override
  public void register(Benchmarks b) {
    Order order = new Order(1, "north", 999);
    b.measure("jackson", () -> new ObjectMapper().writeValueAsString(order)).singleShot();
    b.measure("gson", () -> new Gson().toJson(order)).singleShot();
  }
}
