package io.github.benchsuite.examples;

import io.github.benchsuite.Benchmarks;
import io.github.benchsuite.ScalingGate;
import io.github.benchsuite.Suite;
import java.util.List;
import java.util.Map;

/** An exploring gate looks for a slow input by itself. Remove the accept to see it fail. */
public class TemplateBench implements Suite {
  private static final Map<String, String> VALUES = Map.of("name", "Ada", "count", "3");

  @Override
  public void register(Benchmarks b) {
    b.gate(
        "fill",
        ScalingGate.explore(List.of("Dear ${name}, you have ${count} items."), TemplateBench::fill)
            .accept("TemplateBench.findEnd", "Only our own staff write templates."));
  }

  private static String fill(String template) {
    StringBuilder text = new StringBuilder();
    for (int at = 0; at < template.length(); at++) {
      int end = template.startsWith("${", at) ? findEnd(template, at) : -1;
      if (end < 0) {
        text.append(template.charAt(at));
      } else {
        text.append(VALUES.getOrDefault(template.substring(at + 2, end), ""));
        at = end;
      }
    }
    return text.toString();
  }

  private static int findEnd(String template, int start) {
    return template.indexOf('}', start);
  }
}
