package io.github.benchsuite.examples;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.gson.JsonParser;
import io.github.benchsuite.Benchmarks;
import io.github.benchsuite.Suite;
import org.tomlj.Toml;

/** One configuration, read by three libraries. Each has JVMs of its own, so none skews another. */
public class ConfigParsingBench implements Suite {
  private static final String JSON =
      """
      {"server": {"host": "localhost", "port": 8080, "tls": false},
       "pool": {"size": 16, "timeout": 2.5, "tags": ["fast", "shared"]}}
      """;

  private static final String TOML =
      """
      [server]
      host = "localhost"
      port = 8080
      tls = false

      [pool]
      size = 16
      timeout = 2.5
      tags = ["fast", "shared"]
      """;

  @Override
  public void register(Benchmarks b) {
    // A mapper is costly to make and meant to be reused, so it is the fixture.
    b.measure("jackson", ObjectMapper::new, mapper -> mapper.readTree(JSON));
    b.measure("gson", () -> JSON, text -> JsonParser.parseString(text));
    b.measure("tomlj", () -> TOML, text -> Toml.parse(text));
  }
}
