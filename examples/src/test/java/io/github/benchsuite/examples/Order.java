package io.github.benchsuite.examples;

import static java.util.stream.Collectors.groupingBy;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The data that several examples work on. */
public record Order(long id, String region, long cents) {
  private static final List<String> REGIONS = List.of("north", "south", "east", "west");

  /** The same orders every time, so that two runs do the same work. */
  static List<Order> generate(int count) {
    Random random = new Random(1);
    return IntStream.range(0, count)
        .mapToObj(
            id ->
                new Order(id, REGIONS.get(random.nextInt(REGIONS.size())), random.nextInt(100_000)))
        .toList();
  }

  static Map<String, Long> revenueByRegion(List<Order> orders) {
    return orders.stream().collect(groupingBy(Order::region, Collectors.summingLong(Order::cents)));
  }
}
